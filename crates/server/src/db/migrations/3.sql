-- An account's latest writes, each with a random token and the position that it reached. A cursor
-- names one, which a database that has gone back to before it cannot know.
CREATE TABLE history (
    account  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    token    INTEGER NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (account, number)
) STRICT, WITHOUT ROWID;
INSERT INTO history SELECT key, 1, random(), position FROM accounts WHERE position > 0;

ALTER TABLE lists ADD COLUMN borrowed INTEGER NOT NULL DEFAULT 0;
-- Drawn anew at every change to the list, to tell whether a cached download is still right.
ALTER TABLE lists ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
UPDATE lists SET revision = random();

-- Deleted, with words or bytes that are yet to be removed, a few at a time.
ALTER TABLE lists ADD COLUMN unswept INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pictures ADD COLUMN unswept INTEGER NOT NULL DEFAULT 0;
CREATE INDEX lists_unswept ON lists (account) WHERE unswept;
CREATE INDEX pictures_unswept ON pictures (account) WHERE unswept;

-- Results are a cache of the records. Each row has the `version` of the code that made it, and the
-- server that of its last complete rebuild.
ALTER TABLE server ADD COLUMN results_version TEXT NOT NULL DEFAULT '';

ALTER TABLE daily_results ADD COLUMN version TEXT NOT NULL DEFAULT '';
ALTER TABLE daily_results ADD COLUMN record BLOB NOT NULL DEFAULT x'';
-- A result arrived before its day had begun anywhere, which no later replay could tell.
ALTER TABLE daily_results ADD COLUMN early INTEGER NOT NULL DEFAULT 0;

ALTER TABLE list_results ADD COLUMN version TEXT NOT NULL DEFAULT '';
ALTER TABLE list_results ADD COLUMN finished INTEGER NOT NULL DEFAULT 1;
ALTER TABLE list_results ADD COLUMN started_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE list_results ADD COLUMN puzzle BLOB NOT NULL DEFAULT x'';
-- The deal came in a link, so the player may have known it from an earlier game.
ALTER TABLE list_results ADD COLUMN from_link INTEGER NOT NULL DEFAULT 0;
DROP INDEX list_results_by_account;
CREATE INDEX list_results_by_attempt ON list_results (account, attempt);
