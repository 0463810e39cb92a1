-- NULL until the host chooses. The first release stored 'open' whether or not it was chosen.
ALTER TABLE server ADD COLUMN choice TEXT CHECK (choice IN ('open', 'invitation', 'closed'));
UPDATE server SET choice = nullif(registration, 'open');
ALTER TABLE server DROP COLUMN registration;
ALTER TABLE server RENAME COLUMN choice TO registration;

-- Made from a class list. Of the accounts that exist, those are among the ones that were handed
-- their password, and so have no recovery code.
ALTER TABLE accounts ADD COLUMN in_class INTEGER NOT NULL DEFAULT 0;
UPDATE accounts SET in_class = 1 WHERE key > 0 AND recovery_hash IS NULL AND NOT admin;

ALTER TABLE sessions ADD COLUMN shared_device INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN https INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN password_given_at INTEGER NOT NULL DEFAULT 0;

-- The browsers that each account has logged in on.
CREATE TABLE devices (
    token_hash BLOB NOT NULL,
    account    INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    used_at    INTEGER NOT NULL,
    PRIMARY KEY (token_hash, account)
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_account ON devices (account, used_at);

-- Access that was taken away, so that restoring a backup does not give it back. The subject is an
-- account's id, a list's share code or an invitation code. Triggers keep the table, so that no
-- route or command can forget to.
CREATE TABLE revocations (
    kind    TEXT NOT NULL,
    subject ANY NOT NULL,
    at      INTEGER NOT NULL DEFAULT (CAST(unixepoch('subsec') * 1000 AS INTEGER)),
    PRIMARY KEY (kind, subject) ON CONFLICT REPLACE
) STRICT, WITHOUT ROWID;

CREATE TRIGGER account_removed AFTER UPDATE OF folded_name ON accounts
WHEN new.folded_name IS NULL BEGIN
    INSERT INTO revocations (kind, subject) VALUES ('account', old.id);
END;

CREATE TRIGGER secrets_changed AFTER UPDATE OF password_hash, recovery_hash ON accounts BEGIN
    INSERT INTO revocations (kind, subject) VALUES ('secrets', old.id);
END;

CREATE TRIGGER admin_changed AFTER UPDATE OF admin ON accounts WHEN new.admin != old.admin BEGIN
    DELETE FROM revocations WHERE kind = 'admin' AND subject = old.id;
    INSERT INTO revocations (kind, subject) SELECT 'admin', old.id WHERE old.admin;
END;

CREATE TRIGGER leaderboards_changed AFTER UPDATE OF leaderboards ON accounts
WHEN new.leaderboards != old.leaderboards BEGIN
    DELETE FROM revocations WHERE kind = 'leaderboards' AND subject = old.id;
    INSERT INTO revocations (kind, subject) SELECT 'leaderboards', old.id WHERE old.leaderboards;
END;

CREATE TRIGGER link_withdrawn AFTER UPDATE OF share_code ON lists
WHEN old.share_code NOT NULL AND new.share_code IS NOT old.share_code BEGIN
    INSERT INTO revocations (kind, subject) VALUES ('link', old.share_code);
END;

CREATE TRIGGER publication_changed AFTER UPDATE OF published ON lists
WHEN new.published != old.published AND new.share_code NOT NULL BEGIN
    DELETE FROM revocations WHERE kind = 'publication' AND subject = new.share_code;
    INSERT INTO revocations (kind, subject) SELECT 'publication', new.share_code WHERE old.published;
END;

CREATE TRIGGER invitation_ended AFTER DELETE ON invitations BEGIN
    INSERT INTO revocations (kind, subject) VALUES ('invitation', old.code);
END;
