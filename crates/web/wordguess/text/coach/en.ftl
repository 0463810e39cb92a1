coach-needs-list = The coach needs this game’s word list, which is not on this device.
coach-hints-off = The owner of this list has switched hints off.
coach-other-alphabet = The coach has no word list in this alphabet.
coach-no-word-fits = No word that the coach knows fits these marks.
coach-cannot-follow = The coach cannot follow this game.
estimate = ≈{ $number }

## What the coach's counts and proofs rest on

basis-answers = The coach counts the game’s usual answers.
basis-list = The coach counts the words of this game’s list.
basis-everyday = The coach counts everyday words, with their plurals and verb forms.
basis-dictionary = Usual words are not enough here, so the coach counts every word that may be guessed.
basis-unlisted = A hidden word is not one of them, and is counted too.

## Hints

hint-offer-letter = A useful letter
hint-offer-guess = The best guess
hint-type-it = Type it
hint-count =
    { $words ->
        [one] { $words } word fits what you know.
       *[other] { $words } words fit what you know.
    }
hint-counts = Words left: { $counts }.
hint-on-board = { NUMBER($words) } on board { NUMBER($board) }
hint-has-letter = The word has the letter { $letter }.
hint-board-has-letter = The word on board { NUMBER($board) } has the letter { $letter }.
hint-letter-share = { $letter } is in { NUMBER($words) } of the { NUMBER($total) } words left.
hint-board-letter-share = { $letter } is in { NUMBER($words) } of the { NUMBER($total) } words left on board { NUMBER($board) }.
hint-only-word = { $guess } is the only word that fits.
hint-proven-average = { $guess } is proven best of the words that the coach knows: { $guesses } guesses to go, on average.
hint-found-average = { $guess } is the best that the coach found: { $guesses } guesses to go, on average.
hint-proven-chance = { $guess } is proven best of the words that the coach knows: your chance to win is { $chance }.
hint-found-chance = { $guess } is the best that the coach found: your chance to win is { $chance }.
hint-only-narrows = It cannot be the word, but it narrows them down.
hint-corners = Starting with { $guess }, you can corner the adversary in { NUMBER($guesses) } guesses.
hint-corners-soonest = Starting with { $guess }, you can corner the adversary in { NUMBER($guesses) } guesses. No way is quicker.
hint-doubtful = The coach found no way to corner the adversary in time. { $guess } came closest.
hint-lost = The game can no longer be won in the tries left. You could still try { $guess }.

## The review

review-nothing = There is no guess to judge.
review-perfect = No word that the coach knows would have been better.
review-none-found = The coach found no better guess.
review-gamble = { $guess } was a gamble, and it paid off.
review-close = Close to perfect.
review-costliest = { $guess } cost the most: { $better } was better.
review-seems-costliest = { $guess } cost the most, by the coach’s estimate: { $better } looked better.
review-measure = Words left before each guess
review-measure-boards = Most words left on any board
review-units = Skill and luck are in guesses, on average. ≈ marks an estimate; all else is exact.
review-no-luck = The adversary always keeps the most words open, so nothing here is luck.
review-words-left = Words that fit: { NUMBER($before) } before, { NUMBER($after) } after.
review-right =
    { $words ->
        [one] It was right, and the only word that fit.
       *[other] It was right, out of { $words } words.
    }
review-solved-board = It solved board { NUMBER($board) }.
review-revised = You later corrected this row or an earlier one, so this guess is not judged.
review-moot = The game could no longer be won.
review-chase = Starting with it, the adversary can be cornered in { NUMBER($guesses) } guesses.
review-chase-doubtful = The coach found no way to win in time from here, with this guess or another.
review-chase-slower = Starting with { $better }, the coach corners the adversary in { $fewer ->
        [one] one guess.
       *[other] { $fewer } guesses.
    } With this guess it needs { NUMBER($guesses) }.
review-best-guess = Best guess
review-skill = Skill
review-luck = Luck
review-guesses-lost = { $guesses } lost
review-guesses-saved = { $guesses } saved
review-riskier = It wins { $chance } of the time, and the best guess { $best }.
review-ignored = Clues ignored: { $clues }
review-ignored-on-board = Clues ignored on board { NUMBER($board) }: { $clues }
review-list =
    { $words ->
        [one] { $words } word left
       *[other] { $words } words left
    }
review-board-list = Board { NUMBER($board) }: { NUMBER($after) } left of { NUMBER($before) }
review-more-words = There are { NUMBER($words) } more.
clue-at = Letter { NUMBER($place) } is { $letter }.
clue-not-at = Letter { NUMBER($place) } is not { $letter }.
clue-at-least =
    { $count ->
        [1] The word contains { $letter }.
       *[other] The word has at least { $count } { $letter }s.
    }
clue-at-most =
    { $count ->
        [0] The word has no { $letter }.
        [1] The word has only one { $letter }.
       *[other] The word has only { $count } { $letter }s.
    }
