//! Listing the winning arrangements, for whoever wants more than one win.

use super::arrange::{Arrangement, Arranger, Found, Stock, winning_rays};
use super::meter::Meter;
use crate::games::beams::rules::{Floor, Position};

pub(in crate::games::beams) struct Census {
    /// Fewest mirrors first.
    pub(crate) found: Vec<Arrangement>,
    /// There are no others.
    pub(crate) is_whole: bool,
}

impl Census {
    /// Lists those with the charges of `at`, until there are `most` or the meter runs out.
    pub(crate) async fn take(
        floor: &Floor,
        at: &Position,
        stock: Stock,
        most: usize,
        meter: &mut Meter,
    ) -> Self {
        let mut census = Self { found: Vec::new(), is_whole: false };
        if meter.left().await.is_err() {
            return census;
        }
        let mut arranger = Arranger::new(floor, at, stock, winning_rays(at));
        meter.spend(std::mem::take(&mut arranger.work));
        while census.found.len() < most && !census.is_whole {
            let Ok(left) = meter.left().await else { break };
            match arranger.advance(left) {
                Some(Found::One(arrangement)) => census.found.push(arrangement),
                Some(Found::NoMore) => census.is_whole = true,
                None => {}
            }
            meter.spend(std::mem::take(&mut arranger.work));
        }
        census
    }

    /// Whether it is proved that there are just so many.
    pub(crate) fn is_exactly(&self, count: usize) -> bool {
        self.is_whole && self.found.len() == count
    }
}
