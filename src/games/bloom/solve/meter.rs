//! The work that a chain of small searches may do.

use crate::job::Fuel;

pub(crate) struct Meter {
    fuel: Fuel,
    left: u64,
}

impl Meter {
    pub(crate) fn new(fuel: Fuel, budget: u64) -> Self {
        Self { fuel, left: budget }
    }

    /// Counts work that has been done, and pauses if the slice is spent.
    pub(crate) async fn spend(&mut self, work: u64) {
        self.left = self.left.saturating_sub(work);
        self.fuel.burn(work);
        self.fuel.left().await;
    }

    pub(crate) fn left(&self) -> u64 {
        self.left
    }
}
