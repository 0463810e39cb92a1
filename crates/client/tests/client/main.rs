mod accounts;
mod importing;
mod lists;
mod random_days;
mod saving;
mod session;
mod syncing;
mod world;
