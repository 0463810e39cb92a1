mod coach;
mod method;
mod notation;
mod rules;
mod shuffles;
mod solver;
mod support;
mod truth;
