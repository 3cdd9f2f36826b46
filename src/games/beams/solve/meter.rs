//! What a search may spend, in work and in memory.

use crate::job::Fuel;

/// The most entities that a search keeps in memory: a tenth of its budget, up to this.
const MOST_KEPT: u64 = 24_000_000;

pub(super) struct GaveUp;

pub(super) struct Meter {
    fuel: Fuel,
    budget: u64,
    pub(super) spent: u64,
}

impl Meter {
    pub(super) fn new(fuel: Fuel, budget: u64) -> Self {
        Self { fuel, budget, spent: 0 }
    }

    /// Pauses until some work may be done, and says how much.
    pub(super) async fn left(&self) -> Result<u64, GaveUp> {
        match self.budget.saturating_sub(self.spent) {
            0 => Err(GaveUp),
            left => Ok(left.min(self.fuel.left().await)),
        }
    }

    pub(super) fn spend(&mut self, work: u64) {
        self.spent += work;
        self.fuel.burn(work);
    }

    pub(super) fn can_keep(&self, entities: usize) -> bool {
        entities as u64 <= MOST_KEPT.min(self.budget / 10)
    }
}
