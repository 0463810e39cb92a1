-- Times are Unix milliseconds, and ids are 16 bytes.
-- Each synced row has the `position` of its last change among its account's changes, and the
-- `bytes` that it costs the account.

PRAGMA application_id = 0x5061726C;

CREATE TABLE server (
    epoch        BLOB NOT NULL,
    registration TEXT NOT NULL CHECK (registration IN ('open', 'invitation', 'closed'))
) STRICT;
INSERT INTO server VALUES (randomblob(16), 'open');

CREATE TABLE accounts (
    key           INTEGER PRIMARY KEY AUTOINCREMENT,
    id            BLOB NOT NULL UNIQUE,
    name          TEXT NOT NULL,
    folded_name   TEXT UNIQUE,
    password_hash TEXT,
    recovery_hash BLOB,
    admin         INTEGER NOT NULL DEFAULT 0,
    leaderboards  INTEGER NOT NULL DEFAULT 0,
    created_at    INTEGER NOT NULL,
    position      INTEGER NOT NULL DEFAULT 0,
    stored_bytes  INTEGER NOT NULL DEFAULT 0
) STRICT;
-- Owns the lists that belong to the server. With no name or password, nobody can log in to it.
INSERT INTO accounts (key, id, name, created_at) VALUES (0, randomblob(16), '', 0);

CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY,
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    used_at    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_account ON sessions (account);

CREATE TABLE invitations (
    code      TEXT NOT NULL UNIQUE,
    uses_left INTEGER NOT NULL
) STRICT;

CREATE TABLE records (
    account  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    id       BLOB NOT NULL,
    position INTEGER NOT NULL,
    bytes    INTEGER NOT NULL,
    json     TEXT NOT NULL,
    UNIQUE (account, id)
) STRICT;
CREATE INDEX records_by_position ON records (account, position);

CREATE TABLE settings (
    account  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    field    TEXT NOT NULL,
    position INTEGER NOT NULL,
    bytes    INTEGER NOT NULL,
    at       INTEGER NOT NULL,
    json     TEXT NOT NULL,
    UNIQUE (account, field)
) STRICT;
CREATE INDEX settings_by_position ON settings (account, position);

CREATE TABLE pictures (
    key      INTEGER PRIMARY KEY,
    account  INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    id       BLOB NOT NULL,
    position INTEGER NOT NULL,
    bytes    INTEGER NOT NULL,
    name     TEXT NOT NULL,
    purpose  TEXT NOT NULL,
    at       INTEGER NOT NULL,
    deleted  INTEGER NOT NULL,
    uploaded INTEGER NOT NULL DEFAULT 0,
    UNIQUE (account, id)
) STRICT;
CREATE INDEX pictures_by_position ON pictures (account, position);
CREATE INDEX pictures_wanted ON pictures (account) WHERE NOT deleted AND NOT uploaded;

CREATE TABLE picture_contents (
    picture INTEGER PRIMARY KEY REFERENCES pictures ON DELETE CASCADE,
    content BLOB NOT NULL
) STRICT;

CREATE TABLE lists (
    key           INTEGER PRIMARY KEY,
    account       INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    id            BLOB NOT NULL,
    position      INTEGER NOT NULL,
    bytes         INTEGER NOT NULL,
    name          TEXT NOT NULL,
    hints_off     INTEGER NOT NULL,
    accents_count INTEGER,
    at            INTEGER NOT NULL,
    deleted       INTEGER NOT NULL,
    word_count    INTEGER NOT NULL DEFAULT 0,
    share_code    BLOB UNIQUE,
    published     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (account, id)
) STRICT;
CREATE INDEX lists_by_position ON lists (account, position);
CREATE INDEX lists_published ON lists (name) WHERE published;

CREATE TABLE words (
    list     INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    word     TEXT NOT NULL,
    account  INTEGER NOT NULL,
    position INTEGER NOT NULL,
    bytes    INTEGER NOT NULL,
    clue     TEXT,
    category TEXT,
    at       INTEGER NOT NULL,
    deleted  INTEGER NOT NULL,
    PRIMARY KEY (list, word)
) STRICT, WITHOUT ROWID;
CREATE INDEX words_by_position ON words (account, position);

-- Each player's first finished attempt at a daily. It is `ranked` if it was won on time.
CREATE TABLE daily_results (
    game      TEXT NOT NULL,
    day       TEXT NOT NULL,
    account   INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    played_at INTEGER NOT NULL,
    ranked    INTEGER NOT NULL,
    helped    INTEGER NOT NULL,
    effort    INTEGER NOT NULL,
    clock_ms  INTEGER NOT NULL,
    PRIMARY KEY (game, day, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_results_by_account ON daily_results (account);

-- Finished games on shared lists. The forks of a record are one `attempt`.
CREATE TABLE list_results (
    list      INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    account   INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    attempt   BLOB NOT NULL,
    played_at INTEGER NOT NULL,
    word      TEXT NOT NULL,
    won       INTEGER NOT NULL,
    PRIMARY KEY (list, account, attempt, word)
) STRICT, WITHOUT ROWID;
CREATE INDEX list_results_by_account ON list_results (account);
