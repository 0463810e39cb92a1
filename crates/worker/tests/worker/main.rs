//! The worker and the registry of rules, tested on a fifth game that neither has heard of.

mod desk;
mod nim;
mod registry;
