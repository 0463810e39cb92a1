### The home page and the pages around the games.
