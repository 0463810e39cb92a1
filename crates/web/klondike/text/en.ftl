### Klondike.
