//! Hangman: rules, solver and coach.
