### What any page may show.

not-loaded-title = Not loaded
not-loaded = This page could not be loaded
not-loaded-advice = Check the connection, then try again.
not-loaded-retry = Try again

not-found-title = Not found
not-found = There is nothing at this address
not-found-go-home = Go to the games
