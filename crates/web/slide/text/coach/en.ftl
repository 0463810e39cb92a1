### The sliding puzzle's coach.

coach-illegal = The coach cannot follow this game.
coach-solved = The puzzle is already solved.
coach-too-long = Only games of up to { NUMBER($most) } moves can be reviewed.

## Hints

hint = { $direction ->
    [up] Slide the marked tile up.
    [left] Slide the marked tile left.
    [right] Slide the marked tile right.
   *[down] Slide the marked tile down.
} { $to-go }
to-go-proven = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} to go (shortest possible).
to-go-unproven = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} to go this way.
too-few-proven = The shortest way takes { NUMBER($needed) } moves, and you have { NUMBER($left) } left.
too-few-unproven = The coach’s way takes { NUMBER($needed) } moves, and you have { NUMBER($left) } left.
undo-to = { $moves ->
    [0] Go back to the start
   *[other] Go back to move { $moves }
}

## Show me

show-me = Show me
show-offer = The coach can play the rest, but as soon as it starts, the game is lost.
show-accept = Play it
showing-proven = Playing { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} (shortest possible).
showing-unproven = Playing { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
show-pause = Pause
show-resume = Resume
show-speed = Speed { NUMBER($times) }×

## Teach me

teach-me = Teach me
lesson-too-long = Row by row takes { NUMBER($needed) } moves from here, and you have { NUMBER($left) } left. A hint looks for a shorter way.
lesson-target = Tile { $tile } is going to row { $row }, column { $column }.
lesson-next = Next: { $push }
lesson-place = Walk { $tile } home by circling the gap round in front of it, because a row built in order never has to be touched again.
lesson-park = The last two tiles of a { $line ->
    [column] column
   *[row] row
} cannot go in one at a time, so park { $first } where { $second } belongs.
lesson-untangle = With { $first } parked, { $second } would be shut in beside it, so circle the six cells at the end of the { $line ->
    [column] column
   *[row] row
} to let { $second } out.
lesson-line-up = Leave { $first } parked and bring { $second } up behind it, so that the two can turn the corner together.
lesson-turn-in = Take the gap round to where { $first } belongs, then slide { $first } in and { $second } after it, which finishes the { $line ->
    [column] column
   *[row] row
}.
lesson-finish = The last three tiles are already in the right order, so turn them round their square until they are home.

## The review

review-measure = Moves from home
review-flawless = Not a move was wasted
review-no-detour = No detour found
review-one-detour = One detour, at move { NUMBER($move) }, cost { $cost }
review-detours = { NUMBER($count) } detours. The costliest, at move { NUMBER($move) }, cost { $cost }
review-all-proven = Every distance is proven shortest.
review-estimated = “About” marks the best distance known, which is not proven shortest.
cost-proven = { NUMBER($moves) } moves
cost-estimated = about { NUMBER($moves) } moves
distance-proven = { $moves ->
    [0] Home.
    [one] 1 move from home.
   *[other] { $moves } moves from home.
}
distance-estimated = About { NUMBER($moves) } moves from home.
detour-begins = This detour cost { $cost }. { $distance }
detour-begins-instead = This detour cost { $cost }. The coach’s move: { $push } { $distance }
detour-goes-on = Still on the detour. { $distance }
