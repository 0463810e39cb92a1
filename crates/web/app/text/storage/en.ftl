# $cause is a sentence about the browser's storage.
storage-not-open = Your saved games cannot be opened. { $cause }
storage-caught-up = Your games are saved again
