mod brute_force;
mod coach;
mod common;
mod daily;
mod modes;
mod properties;
mod rules;
mod solver;
