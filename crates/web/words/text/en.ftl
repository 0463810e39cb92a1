### What the two word games share.
