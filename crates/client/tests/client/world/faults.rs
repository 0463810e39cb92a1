//! Makes one step of storage or the network fail.

use std::cell::Cell;

use parlour_client::ports::StoreError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The connection is closed, and a new one works.
    Closed,
    /// One step fails.
    Full,
    /// The page is gone, so no step after it has any effect.
    Crash,
}

impl Fault {
    pub const ALL: [Self; 3] = [Self::Closed, Self::Full, Self::Crash];
}

#[derive(Default)]
pub struct Faults {
    /// With the number of steps that succeed before it.
    planned: Cell<Option<(Fault, usize)>>,
    struck: Cell<Option<Fault>>,
}

impl Faults {
    pub fn plan(&self, fault: Fault, after_steps: usize) {
        self.planned.set(Some((fault, after_steps)));
    }

    /// Returns whether the fault was reached.
    pub fn end(&self) -> bool {
        self.planned.take();
        self.struck.take().is_some()
    }

    pub fn has_crashed(&self) -> bool {
        self.struck.get() == Some(Fault::Crash)
    }

    pub fn step(&self) -> Result<(), StoreError> {
        match self.planned.take() {
            Some((fault, 0)) => {
                self.struck.set(Some(fault));
                Err(if fault == Fault::Closed { StoreError::Closed } else { StoreError::Full })
            }
            Some((fault, steps)) => {
                self.plan(fault, steps - 1);
                Ok(())
            }
            None if self.has_crashed() => Err(StoreError::Closed),
            None => Ok(()),
        }
    }
}
