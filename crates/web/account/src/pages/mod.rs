pub mod account;
pub mod admin;
mod arrival;
mod backup;
mod class;
mod form;
pub mod leaderboard;
mod login;
mod member;
