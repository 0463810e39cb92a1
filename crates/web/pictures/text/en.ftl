### The player's own pictures.
