### The sliding puzzle.
