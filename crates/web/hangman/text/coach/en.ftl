coach-needs-list = The coach needs the list “{ $list }”, which is not on this device.
coach-hints-off = The owner of this list has switched hints off.
coach-other-alphabet = The coach has no word list in this alphabet.
coach-no-letter-left = Every letter has been asked for. Tap an answer to change it.
coach-cannot-follow = The coach cannot follow this game.
chances-title = Letter chances
chance-under = under { $percent }
chance-over = over { $percent }

## What the coach's counts, chances and proofs rest on

basis-named = The coach counts the words of “{ $name }”.
basis-everyday = The coach counts everyday English words.
basis-answers = The coach counts the words that the adversary may pick.
basis-word-by-word = This phrase is not among them, though its words are, so the chances are estimates.
basis-letter-frequency = The hidden word is not among them, so the chances are estimates.
basis-none-fits = None of them fits your answers, so the chances are estimates.
basis-adversary = The adversary dodges by a fixed rule, so nothing here is luck.

## Hints

hint-try = Try { $letter }
hint-count =
    { $words ->
        [one] { $words } word still fits.
       *[other] { $words } words still fit.
    }
hint-shortlist = The letter to try is { $letters }.
hint-only-word = { $letter } is in the only word that fits.
hint-proven = { $letter } is proven best, with a chance of { $chance }. Perfect play wins { NUMBER($wins) } of the { NUMBER($words) } words that fit.
hint-likeliest = { $letter } is the likeliest, with a chance of { $chance }.
hint-beats-adversary = Starting with { $letter }, you can beat the adversary.
hint-miss-beats-adversary = { $letter } will be a miss, but after it you can still beat the adversary.
hint-lost = The adversary can no longer be beaten. You could still try { $letter }.
hint-not-dodged = The adversary will not dodge { $letter }. The coach has not worked out whether you can win.
hint-all-dodged = The adversary will dodge any letter, and { $letter } rules out the most words. The coach has not worked out whether you can win.

## The review

move-clue = Asked for the clue
move-corrected = Changed to “{ $answer }”
review-no-letter = No letter was tried.
review-unjudged = The coach has not judged any of these letters.
review-chase-unproven = The coach has not worked out whether the adversary could have been beaten.
review-unwinnable = No letters could have beaten the adversary.
review-sound = Every letter was a sound choice.
review-none-found = The coach found no letter that did harm.
review-lost = { $letter } lost the game: { $best } was the letter.
review-costliest = { $letter } cost the most: { $best } was better.
review-long-shot = { $letter } was a long shot: { $best } was likelier.
review-measure = Each letter’s chance
review-equally-likely = It takes each to be as likely as any other.
review-revised = You later corrected this answer or an earlier one, so this letter is not judged.
review-chance = Its chance was { $chance }.
review-likelier = { $letter } was likelier, at { $chance }.
review-wins-more = The best was { $letter }, at { $chance }. Winnable words after it: { NUMBER($most) }, against { NUMBER($fewer) }.
review-unproven = The coach has not worked out what it cost.
review-moot = The adversary could no longer be beaten.
review-still-winnable = It kept the win within reach.
review-win-given-up = After it the adversary could not be beaten. { $best } would have kept the win within reach.
review-words-left = Words that fit: { NUMBER($before) } before, { NUMBER($after) } after.
review-some-words = { NUMBER($shown) } of the words left
review-all-words =
    { $words ->
        [one] { $words } word left
       *[other] { $words } words left
    }
