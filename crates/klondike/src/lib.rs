//! Klondike solitaire: rules, solver and coach.
