//! The sliding picture puzzle: rules, solver and coach.
