### Hangman.
