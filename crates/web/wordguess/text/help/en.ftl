help-goal = Find the hidden word before your tries run out. After each guess, its tiles show how close it was.
# Each example marks the letters that its caption names: the first, the third, the fourth, and both.
help-correct-word = CHAIR
help-correct = A filled square: C is in the word, in this place.
help-present-word = PLANT
help-present = A circle: A is in the word, in another place.
help-absent-word = MOUSE
help-absent = A faded tile: S is not in the word.
help-twice-word = SPEED
help-twice = Each letter of the word marks one tile, so this word has just one E.
help-hard = A letter in its right place must stay there, and every letter found must be used again. Choose it under New, with the length of the word and the number of tries.
help-ways-title = Other ways to play
help-ways = New also offers two, four or eight boards at once, an adversary that dodges your guesses, a word of your own to send to a friend, and a game in which the computer guesses your word, which you win if it fails.
help-coach-title = The coach
help-coach = Each press of Hint gives away a little more, and the coach says which words it counts. After a game, Review shows how much of each guess was skill and how much was luck.

key-letters = A–Z
key-letters-effect = Type a letter
key-enter = Enter
key-enter-effect = Try the word
key-backspace = Backspace
key-backspace-effect = Erase a letter
key-digits = 1–8
key-digits-effect = Mark a tile of the computer’s guess
