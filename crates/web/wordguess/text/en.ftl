### Word guess.
