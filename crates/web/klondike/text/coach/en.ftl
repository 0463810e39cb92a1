sees-all = The coach sees the face-down cards.
out-of-time = The coach could not settle this position in time. Make a move, then ask again.
cannot-follow = The coach cannot follow this game.
too-long = This game is too long for the coach to follow.

## A hint

play-it = Play it
show-the-rest = Show me the rest
because-finish = The columns are all face up, and this leads straight to the finish.
because-draws-to = { $draws ->
        [one] The { $card } comes next, and there is a use for it.
       *[other] The { $card } is { $draws } draws away, and there is a use for it.
    }
because-uncovers = It uncovers the { $card }, which can then go to its foundation.
because-helps-up = It helps the { $card } to reach its foundation.
because-helps-across = It helps to make a place for the { $card }.
because-turns-up = It turns up a face-down card.
because-starts-foundation = An ace starts its foundation.
because-not-needed = No column will need this card again.
because-empties-column = It empties a column, which a king can then fill.
because-builds-foundation = It builds up the foundation, and the game stays winnable.
because-makes-place = It makes a place for the { $card }.
because-from-waste = It brings a card from the waste into play, and the game stays winnable.

## Show me

show-me = Show me
show-me-price = The coach can play the rest, but the game will not count as a win. It is a loss even if you stop the coach.
play-the-rest = Play the rest
not-now = Not now
playing-the-rest = Playing the rest.
stop = Stop

## The light

light-on = Turn the coach’s light on
light-off = Turn the coach’s light off
light-label = Coach’s light: { $state }
light-thinking = Thinking
light-winnable = Still winnable
light-lost = Lost
light-unknown = Unknown
still-winnable = This game can still be won.
winnable-again = The game can be won again.

## A lost game

lost-from-here = This game cannot be won from here.
never-winnable = This deal could never be won, however it was played.
stuck = No move helps any more, and the stock holds nothing to play.
give-up = Give up
go-back = Go back to the last winnable position
went-back = { $moves ->
        [one] Went back { $moves } move. The game can be won from here.
       *[other] Went back { $moves } moves. The game can be won from here.
    }
maybe-later-too = It may be winnable from later on too.
show-the-move = Show the move

## The review

review-measure = Cards turned and put up
review-won = Every move kept the game alive.
review-won-after-undo = Every move that was not undone kept the game alive.
review-shown = This game was finished with “Show me”.
review-still-winnable = This game could still be won where it stopped.
review-unknown = The coach could not settle this game in time.
review-lost = Move { NUMBER($number) } lost the game
review-lost-by-mistake = Move { NUMBER($number) } lost the game: a mistake
review-lost-by-bad-luck = Move { NUMBER($number) } lost the game: bad luck
blame-is-estimated = Mistake or bad luck is an estimate, from dealing the hidden cards { NUMBER($samples) } other ways.
note-last-card = All the cards are up.
note-alive = Still winnable.
note-losing = This lost the game.
note-lost = The game could not be won by now.
note-unknown = The coach could not settle this position in time.
note-better = “{ $better }” would have kept it alive: step back to see.
note-mistake = The cards shown until then spoke against it.
note-bad-luck = Only cards that were still hidden made it wrong.
note-last-winnable = The last winnable position. Next: “{ $better }”.
