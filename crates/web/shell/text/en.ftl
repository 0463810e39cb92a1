### What every screen shares.
