//! What a search may spend, in work and in memory.

use crate::job::Fuel;

/// The most entities that a search keeps in memory: a tenth of its budget, up to this.
const MOST_KEPT: u64 = 24_000_000;

pub(crate) struct GaveUp;

pub(crate) struct Meter {
    fuel: Fuel,
    budget: u64,
    pub(crate) spent: u64,
    /// Any win will do, so a search looks only briefly for a nearer one.
    pub(super) is_hasty: bool,
}

impl Meter {
    pub(crate) fn new(fuel: Fuel, budget: u64) -> Self {
        Self { fuel, budget, spent: 0, is_hasty: false }
    }

    pub(crate) fn hasty(fuel: Fuel, budget: u64) -> Self {
        Self { is_hasty: true, ..Self::new(fuel, budget) }
    }

    /// Pauses until some work may be done, and says how much.
    pub(crate) async fn left(&self) -> Result<u64, GaveUp> {
        match self.budget.saturating_sub(self.spent) {
            0 => Err(GaveUp),
            left => Ok(left.min(self.fuel.left().await)),
        }
    }

    pub(crate) fn spend(&mut self, work: u64) {
        self.spent += work;
        self.fuel.burn(work);
    }

    pub(crate) fn can_keep(&self, entities: usize) -> bool {
        entities as u64 <= MOST_KEPT.min(self.budget / 10)
    }
}
