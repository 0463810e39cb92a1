### The home page.

home-title = Parlour
home-games = Today’s games
home-settings = Settings
home-more = More
home-calendar = Calendar
home-stats = Stats
home-lists = Word lists
home-log-in = Log in
home-your-data = Your data
home-streak = { $days ->
    [one] { $days } day in a row
   *[other] { $days } days in a row
}
home-streak-of-all = { $days ->
    [one] { $days } day in a row with every daily won
   *[other] { $days } days in a row with every daily won
}

tile-daily = Today’s daily, no. { $number }
tile-lost = Not today
tile-finish = Finish today’s
tile-continue = Continue
tile-continue-game = Continue: { $game }
tile-free-play = Free play
tile-free-play-of = Free play: { $game }

offer-copy = This browser may clear your games, lists and photos. <a $address>Keep a copy</a>
offer-safari = Played in Safari before? <a $address>Bring your games across</a>
offer-dismiss = Not now

offline-preparing = Getting ready for offline play…
offline-ready = Ready to play offline
offline-needs-https = Offline play needs an https address
offline-failed = This browser did not save Parlour for offline play
