//! Explores the sets of charges, as if any arrangement could follow any other.
//!
//! Every real game is a path through these sets, so if none of them has a winning arrangement, the
//! level is impossible. With no capacitor there is just one set.

use std::cmp::Reverse;

use super::arrange::{Arrangement, Arranger, Found, Stock, winning_rays};
use crate::Status;
use crate::games::beams::entity::{Hue, Kind, Ray};
use crate::games::beams::rules::{Charges, Floor, Position};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

/// For each aim it keeps this many arrangements to choose from, and spends this much work on
/// finding more once it has one.
const BATCH: usize = 24;
const BATCH_WORK: u64 = 300_000;
/// Once some set can be won, the others are explored only until this much more work is done.
const AFTER_WIN_WORK: u64 = 1_500_000;

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Win,
    /// To give the capacitor with that place in the charges this colour.
    Charge(usize, Hue),
}

struct Hunt {
    aim: Aim,
    arranger: Arranger,
    found: usize,
    /// The arranger's count of work at which to stop.
    until: u64,
}

pub(super) struct Survey {
    floor: Floor,
    start: Position,
    stock: Stock,
    /// Each set that has been reached, with some arrangements that win or charge more from it.
    sets: IndexMap<Charges, Vec<Arrangement>, FxBuildHasher>,
    /// The set being explored, and what is still to be tried from it.
    current: usize,
    aims: Vec<Aim>,
    hunt: Option<Hunt>,
    /// The work that had been done when a win was first found.
    won_at: Option<u64>,
    pub(super) work: u64,
    /// About how many entities it is keeping.
    pub(super) kept: usize,
}

impl Survey {
    pub(super) fn new(floor: &Floor, start: &Position, stock: Stock) -> Self {
        Self {
            floor: floor.clone(),
            start: start.clone(),
            stock,
            sets: [(start.charges(), Vec::new())].into_iter().collect(),
            current: 0,
            aims: vec![Aim::Win],
            hunt: None,
            won_at: None,
            work: 0,
            kept: 0,
        }
    }

    pub(super) fn has_win(&self) -> bool {
        self.won_at.is_some()
    }

    /// Does about `work` more, and says whether it is finished.
    pub(super) fn advance(&mut self, work: u64) -> bool {
        let Some(mut hunt) = self.hunt.take() else {
            if self.aims.is_empty() {
                self.current += 1;
                self.aims.push(Aim::Win);
            }
            let is_enough = self.won_at.is_some_and(|at| self.work > at + AFTER_WIN_WORK);
            if self.current >= self.sets.len() || is_enough {
                return true;
            }
            self.hunt = self.aims.pop().map(|aim| self.begin(aim));
            return false;
        };
        let before = hunt.arranger.work;
        let found = hunt.arranger.advance(hunt.until.min(before.saturating_add(work)));
        self.work += hunt.arranger.work - before;
        let is_spent = matches!(found, Some(Found::NoMore));
        if let Some(Found::One(arrangement)) = found {
            hunt.found += 1;
            hunt.until = hunt.until.min(hunt.arranger.work + BATCH_WORK);
            self.keep(hunt.aim, arrangement);
        }
        if !is_spent && hunt.found < BATCH && hunt.arranger.work < hunt.until {
            self.hunt = Some(hunt);
        } else if hunt.aim == Aim::Win && hunt.found == 0 {
            let empty = self.charges().iter().enumerate().filter(|(_, charge)| charge.is_none());
            self.aims = empty.flat_map(|(nth, _)| Hue::ALL.map(|h| Aim::Charge(nth, h))).collect();
        }
        false
    }

    fn charges(&self) -> &Charges {
        self.sets.get_index(self.current).expect("a hunt is always in a known set").0
    }

    fn begin(&mut self, aim: Aim) -> Hunt {
        let mut at = self.start.clone();
        let capacitors = at.entities.iter_mut().filter(|entity| entity.kind == Kind::Capacitor);
        capacitors.zip(self.charges()).for_each(|(capacitor, &charge)| capacitor.power = charge);
        let wanted = match aim {
            Aim::Win => winning_rays(&at),
            Aim::Charge(nth, hue) => Vec::from_iter(
                at.capacitors().nth(nth).map(|c| Ray::entering(c.cell, c.facing.opposite(), hue)),
            ),
        };
        let arranger = Arranger::new(&self.floor, &at, self.stock, wanted);
        self.work += arranger.work;
        Hunt { aim, arranger, found: 0, until: u64::MAX }
    }

    fn keep(&mut self, aim: Aim, arrangement: Arrangement) {
        if let Aim::Charge(nth, hue) = aim {
            // Not every arrangement is listed. But one that charges several capacitors at once
            // still stands with some of them charged, so adding one at a time misses no set.
            let mut one_more = self.charges().clone();
            one_more[nth] = Some(hue);
            self.sets.entry(arrangement.position.charges()).or_default();
            self.sets.entry(one_more).or_default();
        } else {
            self.won_at.get_or_insert(self.work);
        }
        self.kept += arrangement.position.entities.len() + 3 * arrangement.trace.legs.capacity();
        self.sets[self.current].push(arrangement);
    }

    /// The arrangements that lead toward a win from each set, with how many more must follow.
    pub(super) fn take_plans(&mut self) -> Plans {
        let mut plans = Plans::default();
        // Charges are never lost, so the fullest sets are judged first.
        self.sets.sort_by_cached_key(|charges, _| Reverse(charges.iter().flatten().count()));
        for (charges, arrangements) in self.sets.drain(..) {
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

pub(super) type Plans = IndexMap<Charges, Vec<(usize, Arrangement)>, FxBuildHasher>;
