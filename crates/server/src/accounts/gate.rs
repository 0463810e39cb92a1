//! Where passwords and codes are tried: off the async threads, and not too often.

use std::net::IpAddr;

use super::hasher::{Hash, Hasher};
use super::password::Password;
use super::player::Player;
use super::strikes::{Attempt, Strikes};
use crate::error::{Error, Result};
use crate::workers::Workers;

pub struct Gate {
    hashers: Workers<Hasher>,
    strikes: Strikes,
}

impl Gate {
    pub fn new(hashers: usize) -> Self {
        Self { hashers: Workers::new(vec![Hasher::default(); hashers]), strikes: Strikes::new() }
    }

    pub async fn hash(&self, password: Password) -> Result<Hash> {
        self.hashers.run(move |hasher| hasher.hash(&password)).await
    }

    /// Returns `player` if there is one and this is their password.
    pub async fn verify(
        &self,
        attempt: Attempt,
        player: Option<Player>,
        password: String,
    ) -> Result<Player> {
        let strikes = self.strikes.clone();
        strikes.admit(attempt)?;
        let check = move |hasher: &mut Hasher| {
            // Again, because the guesses queued ahead of this one may have failed by now.
            strikes.admit(attempt)?;
            let is_right = hasher.verify(&password, player.as_ref().map(|p| &p.password));
            strikes.judge(attempt, player.filter(|_| is_right).ok_or_else(Error::wrong_password))
        };
        self.hashers.run(check).await
    }

    /// Passes on the outcome of trying a code, unless there have been too many failures.
    pub fn try_code<T>(&self, attempt: Attempt, outcome: Result<T>) -> Result<T> {
        self.strikes.admit(attempt)?;
        self.strikes.judge(attempt, outcome)
    }

    pub fn count_registration(&self, address: IpAddr) -> Result<()> {
        self.strikes.count_registration(address)
    }

    /// Lets a player use a new password at once, however often they tried the old one.
    pub fn forgive(&self, name: &str) {
        self.strikes.forgive(name);
    }
}
