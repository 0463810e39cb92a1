//! Where passwords and codes are tried: off the async threads, and not too often.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlour_game::Id;
use parlour_protocol::api::ErrorCode;

use super::hasher::{Hash, Hasher};
use super::password::Password;
use super::throttle::Throttle;
use super::{Player, name};
use crate::error::{Error, Result};
use crate::workers::Workers;

pub struct Gate {
    hashers: Workers<Hasher>,
    strikes: Strikes,
}

/// Who is trying, and for which name, whether or not an account has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attempt {
    name: [u8; 16],
    network: IpAddr,
}

#[derive(Clone)]
struct Strikes(Arc<Mutex<Throttles>>);

/// The pair is stopped first, so one address can lock out neither the account's owner elsewhere
/// nor, by guessing at one name, the rest of a class.
struct Throttles {
    pair: Throttle<Attempt>,
    name: Throttle<[u8; 16]>,
    network: Throttle<IpAddr>,
    registrations: Throttle<IpAddr>,
}

pub fn wrong_password() -> Error {
    Error::new(ErrorCode::WrongCredentials, "Wrong name or password")
}

impl Gate {
    pub fn new(hashers: usize) -> Self {
        let throttles = Throttles {
            pair: Throttle::new(10, Duration::from_secs(60)),
            name: Throttle::new(30, Duration::from_secs(30)),
            network: Throttle::new(150, Duration::from_secs(2)),
            registrations: Throttle::new(300, Duration::from_secs(60)),
        };
        let strikes = Strikes(Arc::new(Mutex::new(throttles)));
        Self { hashers: Workers::new(vec![Hasher::default(); hashers]), strikes }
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
            strikes.judge(attempt, player.filter(|_| is_right).ok_or_else(wrong_password))
        };
        self.hashers.run(check).await
    }

    /// Passes on the outcome of trying a code, unless there have been too many failures.
    pub fn try_code<T>(&self, attempt: Attempt, outcome: Result<T>) -> Result<T> {
        self.strikes.admit(attempt)?;
        self.strikes.judge(attempt, outcome)
    }

    pub fn count_registration(&self, Attempt { network, .. }: Attempt) -> Result<()> {
        let (mut throttles, now) = (self.strikes.lock(), Instant::now());
        refuse_for(throttles.registrations.wait(&network, now))?;
        throttles.registrations.strike(network, now);
        Ok(())
    }

    /// Lets a player use a new password at once, however often they tried the old one.
    pub fn forgive(&self, name: &str) {
        let (mut throttles, name) = (self.strikes.lock(), name_key(name));
        throttles.pair.forgive(|attempt| attempt.name == name);
        throttles.name.forgive(|other| *other == name);
    }
}

impl Attempt {
    pub fn new(name: &str, address: IpAddr) -> Self {
        // One IPv6 subscriber holds a whole /64.
        let network = match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        };
        Self { name: name_key(name), network }
    }
}

fn name_key(name: &str) -> [u8; 16] {
    Id::of_content(name::fold(name).as_bytes()).0
}

impl Strikes {
    fn lock(&self) -> MutexGuard<'_, Throttles> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn admit(&self, attempt: Attempt) -> Result<()> {
        let (throttles, now) = (self.lock(), Instant::now());
        let wait = (throttles.pair.wait(&attempt, now))
            .max(throttles.name.wait(&attempt.name, now))
            .max(throttles.network.wait(&attempt.network, now));
        refuse_for(wait)
    }

    fn judge<T>(&self, attempt: Attempt, outcome: Result<T>) -> Result<T> {
        if outcome.is_err() {
            // Not the name: people type their password there by mistake.
            tracing::info!(from = %attempt.network, "wrong password or code");
            let (mut throttles, now) = (self.lock(), Instant::now());
            throttles.pair.strike(attempt, now);
            throttles.name.strike(attempt.name, now);
            throttles.network.strike(attempt.network, now);
        }
        outcome
    }
}

fn refuse_for(wait: Duration) -> Result<()> {
    if wait.is_zero() {
        return Ok(());
    }
    let seconds = wait.as_secs_f64().ceil() as u64;
    let unit = if seconds == 1 { "second" } else { "seconds" };
    let message = format!("Too many attempts; try again in {seconds} {unit}");
    let mut error = Error::new(ErrorCode::Throttled, message);
    error.public.retry_after = Some(seconds);
    Err(error)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of these wrong guesses are heard before the first is throttled.
    fn heard(gate: &Gate, guess: impl Fn(u16) -> (String, String)) -> usize {
        let attempts =
            (0..1000).map(guess).map(|(name, ip)| Attempt::new(&name, ip.parse().unwrap()));
        attempts
            .map(|attempt| gate.try_code::<()>(attempt, Err(wrong_password())).unwrap_err())
            .take_while(|error| error.public.code != ErrorCode::Throttled)
            .count()
    }

    #[test]
    fn guessing_is_limited_for_a_name_an_address_and_the_two_together() {
        let count = |guess: fn(u16) -> (String, String)| heard(&Gate::new(0), guess);
        assert_eq!(count(|n| ("ann".into(), format!("2001:db8::{n:x}"))), 10);
        assert_eq!(count(|n| ("ann".into(), format!("2001:db8:{n:x}::1"))), 30);
        assert_eq!(count(|n| (format!("name {n}"), "192.0.2.1".into())), 150);
    }
}
