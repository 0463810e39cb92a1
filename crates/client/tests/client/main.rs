mod accounts;
mod importing;
mod lists;
mod random_days;
mod saving;
mod syncing;
mod world;
