//! Explores the sets of charges, as if any arrangement could follow any other.
//!
//! Every real game is a path through these sets, so if none of them has a winning arrangement, the
//! level is impossible. With no capacitor there is just one set.

use std::cmp::Reverse;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::arrange::{Arrangement, Arranger, Found, stock, winning_rays};
use super::meter::{GaveUp, Meter};
use crate::Status;
use crate::games::beams::entity::{Hue, Kind, Ray};
use crate::games::beams::rules::{Charges, Floor, Position};

/// For each aim it keeps this many arrangements to choose from, and spends this much work on
/// finding more once it has one.
const BATCH: usize = 24;
const BATCH_WORK: u64 = 300_000;
/// Once some set can be won, the others are explored only until this much more work is done.
const AFTER_WIN_WORK: u64 = 1_500_000;
/// In haste it spends only this part of each.
const HASTE: u64 = 15;

/// The arrangements that lead toward a win from each set, with how many more must follow.
pub(super) type Plans = IndexMap<Charges, Vec<(usize, Arrangement)>, FxBuildHasher>;

#[derive(Clone, Copy)]
enum Aim {
    Win,
    /// To give the capacitor with that place in the charges this colour.
    Charge(usize, Hue),
}

struct Survey<'a> {
    floor: &'a Floor,
    start: &'a Position,
    meter: &'a mut Meter,
    /// Each set that has been reached, with some arrangements that win or charge more from it.
    sets: IndexMap<Charges, Vec<Arrangement>, FxBuildHasher>,
    /// The work that had been done when a win was first found.
    won_at: Option<u64>,
    /// About how many entities it is keeping.
    kept: usize,
}

/// None if no set can be won.
pub(super) async fn plans(
    floor: &Floor,
    start: &Position,
    meter: &mut Meter,
) -> Result<Option<Plans>, GaveUp> {
    let sets = [(start.charges(), Vec::new())].into_iter().collect();
    let mut survey = Survey { floor, start, meter, sets, won_at: None, kept: 0 };
    let mut set = 0;
    while set < survey.sets.len() && !survey.is_enough() {
        survey.hunt(set, Aim::Win).await?;
        if survey.sets[set].is_empty() {
            let charges = survey.sets.keys()[set].clone();
            let empty = (0..charges.len()).filter(|&nth| charges[nth].is_none());
            for aim in empty.flat_map(|nth| Hue::ALL.map(|hue| Aim::Charge(nth, hue))).rev() {
                survey.hunt(set, aim).await?;
            }
        }
        set += 1;
    }
    survey.meter.left().await?;
    Ok(survey.won_at.map(|_| survey.into_plans()))
}

impl Survey<'_> {
    /// Of the `work` that may go on finding a choice of wins, the part that it has time for.
    fn extra(&self, work: u64) -> u64 {
        if self.meter.is_hasty { work / HASTE } else { work }
    }

    fn is_enough(&self) -> bool {
        self.won_at.is_some_and(|at| self.meter.spent > at + self.extra(AFTER_WIN_WORK))
    }

    /// Keeps a batch of the arrangements that achieve `aim` from a set.
    async fn hunt(&mut self, set: usize, aim: Aim) -> Result<(), GaveUp> {
        if self.is_enough() {
            return Ok(());
        }
        self.meter.left().await?;
        let mut arranger = self.arranger(&self.sets.keys()[set], aim);
        self.meter.spend(arranger.work);
        let full = self.sets[set].len() + BATCH;
        let mut until = u64::MAX;
        while self.sets[set].len() < full && arranger.work < until {
            let before = arranger.work;
            let left = self.meter.left().await?;
            let found = arranger.advance(until.min(before.saturating_add(left)));
            self.meter.spend(arranger.work - before);
            match found {
                Some(Found::One(arrangement)) => self.keep(set, aim, arrangement)?,
                Some(Found::NoMore) => break,
                None => continue,
            }
            until = until.min(arranger.work + self.extra(BATCH_WORK));
        }
        Ok(())
    }

    fn arranger(&self, charges: &Charges, aim: Aim) -> Arranger {
        let mut at = self.start.clone();
        let capacitors = at.entities.iter_mut().filter(|entity| entity.kind == Kind::Capacitor);
        capacitors.zip(charges).for_each(|(capacitor, &charge)| capacitor.power = charge);
        let wanted = match aim {
            Aim::Win => winning_rays(&at),
            Aim::Charge(nth, hue) => Vec::from_iter(
                at.capacitors().nth(nth).map(|c| Ray::entering(c.cell, c.facing.opposite(), hue)),
            ),
        };
        Arranger::new(self.floor, &at, stock(&at), wanted)
    }

    fn keep(&mut self, set: usize, aim: Aim, arrangement: Arrangement) -> Result<(), GaveUp> {
        if let Aim::Charge(nth, hue) = aim {
            // Not every arrangement is listed. But one that charges several capacitors at once
            // still stands with some of them charged, so adding one at a time misses no set.
            let mut one_more = self.sets.keys()[set].clone();
            one_more[nth] = Some(hue);
            self.sets.entry(arrangement.position.charges()).or_default();
            self.sets.entry(one_more).or_default();
        } else {
            self.won_at.get_or_insert(self.meter.spent);
        }
        self.kept += arrangement.position.entities.len() + 3 * arrangement.trace.legs.capacity();
        self.sets[set].push(arrangement);
        if self.meter.can_keep(self.kept) { Ok(()) } else { Err(GaveUp) }
    }

    fn into_plans(mut self) -> Plans {
        let mut plans = Plans::default();
        // Charges are never lost, so the fullest sets are judged first.
        self.sets.sort_by_cached_key(|charges, _| Reverse(charges.iter().flatten().count()));
        for (charges, arrangements) in self.sets {
            let stages = |arrangement: &Arrangement| match arrangement.position.status {
                Status::Won => Some(0),
                _ => plans.get(&arrangement.position.charges())?.iter().map(|p| p.0 + 1).min(),
            };
            let useful = arrangements.into_iter().filter_map(|one| Some((stages(&one)?, one)));
            plans.insert(charges, useful.collect());
        }
        plans
    }
}
