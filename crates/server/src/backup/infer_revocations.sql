-- The first release kept no revocations, so for its backups they are inferred: whatever such a
-- backup allows and the former database does not was revoked.
INSERT OR IGNORE INTO former_revocations
SELECT *, CAST(unixepoch('subsec') * 1000 AS INTEGER) FROM (
    -- An account with a later key than the former database ever gave out is newer, not removed.
    SELECT 'account', id FROM accounts
    WHERE key > 0 AND key <= (SELECT last_account FROM former_server)
      AND id NOT IN (SELECT id FROM former_accounts)
    UNION ALL
    SELECT 'secrets', id FROM accounts JOIN former_accounts AS former USING (id)
    WHERE (accounts.password_hash, accounts.recovery_hash)
        IS NOT (former.password_hash, former.recovery_hash)
    UNION ALL
    SELECT 'admin', id FROM accounts JOIN former_accounts AS former USING (id)
    WHERE accounts.admin AND NOT former.admin
    UNION ALL
    SELECT 'leaderboards', id FROM accounts JOIN former_accounts AS former USING (id)
    WHERE accounts.leaderboards AND NOT former.leaderboards
    UNION ALL
    SELECT 'link', share_code FROM lists
    WHERE share_code NOT NULL AND share_code NOT IN (SELECT share_code FROM former_links)
    UNION ALL
    SELECT 'publication', share_code FROM lists JOIN former_links AS former USING (share_code)
    WHERE lists.published AND NOT former.published
    UNION ALL
    SELECT 'invitation', code FROM invitations
    WHERE code NOT IN (SELECT code FROM former_invitations)
);
