mod common;
mod modes;
mod properties;
mod rules;
