//! Word guess: rules, solver and coach.
