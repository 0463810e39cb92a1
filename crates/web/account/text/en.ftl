### Accounts, sync and the export file.
