mod brute_force;
mod common;
mod daily;
mod modes;
mod properties;
mod rules;
mod solver;
