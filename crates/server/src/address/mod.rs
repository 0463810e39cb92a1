//! The addresses by which people reach the server.

mod addresses;
mod announcement;
mod home;
mod host;
mod options;

pub use addresses::Addresses;
pub use announcement::Announcement;
pub use host::{Host, Reach};
pub use options::{AddressError, PublicUrl, TrustedProxy};
