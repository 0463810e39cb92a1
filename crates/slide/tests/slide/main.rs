mod notation;
mod rules;
mod shuffles;
mod support;
