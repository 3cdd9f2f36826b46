//! What the winning beams meet, in order, as a letter for each step.
//!
//! | Letter | Step |
//! |---|---|
//! | `E`, `e` | A beam begins, in a new colour or in the last one |
//! | `d` | An emitter of the next colour, which must stay off |
//! | `R` | The beam ends at a receiver, and a splitter's other arm goes on |
//! | `m`, `t` | A mirror; the back of an earlier one, which makes it two-sided |
//! | `+` | A cross bridge over another colour |
//! | `B`, `P`, `F`, `S` | A bridge, a pair of portals, a filter, a splitter |
//! | `C` | A capacitor, after which the mirrors so far are free again |

use fastrand::Rng;

use crate::games::beams::grade::mirrors_of;
use crate::games::beams::level::GROUP;
use crate::puzzle::dice::{below, pick};
use crate::puzzle::{Grade, Order};

/// The groups of the campaign that teach these.
pub(super) const WALLS: usize = 1;
pub(super) const BRIDGES: usize = 4;

/// Each with the group that teaches the last of its pieces.
#[rustfmt::skip]
const EASY: [(&str, usize); 14] = [
    ("ER", 0), ("EReR", 0), ("dER", 1), ("ERER", 2), ("EREtR", 3), ("EBR", 4), ("ERE+R", 4),
    ("EPR", 5), ("EPRER", 5), ("EFR", 6), ("EFFR", 6), ("ESRR", 7), ("ESFRR", 7), ("ECR", 8),
];
#[rustfmt::skip]
const MEDIUM: [&str; 18] = [
    "ERER", "dERER", "ERERER", "EREtR", "EREtRER", "ERE+R", "EBRER", "EPRER", "EPRE+R", "EPREtR",
    "EFREtR", "EBRE+R", "EFRER", "EPFR", "ESRR", "ESFRR", "ESRRER", "ECRER",
];
#[rustfmt::skip]
const HARD: [&str; 18] = [
    "EPFRER", "EFPFR", "EPPFR", "EPREFtR", "EFRE+R", "EPRE+R", "EPRE+tR", "EPRE+RER", "EBFREtR",
    "ESFRPR", "ESFRSRR", "ESRPRER", "EFSRtR", "ESRRE+R", "ESFRRER", "ECFRER", "ECSRFR", "ECPRER",
];

/// Whether the pieces of a group of the campaign may be used. Its first level teaches them.
pub(super) fn knows(order: Order, group: usize) -> bool {
    order.grade != Grade::Easy || group == 0 || order.taught > GROUP * group
}

pub(super) struct Cast {
    pub(super) beams: &'static str,
    pub(super) mirrors: usize,
    /// A board on which a dog rules out another way is preferred.
    pub(super) wants_dog: bool,
}

impl Cast {
    pub(super) fn draw(order: Order, rng: &mut Rng) -> Self {
        let known = EASY.iter().filter(|cast| knows(order, cast.1)).map(|cast| cast.0);
        let beams = match order.grade {
            Grade::Easy => pick(rng, &known.collect::<Vec<_>>()),
            Grade::Medium => pick(rng, &MEDIUM),
            Grade::Hard => pick(rng, &HARD),
        };
        let more = match order.grade {
            Grade::Easy => pick(rng, &[0, 1, 1]),
            Grade::Medium => 0,
            Grade::Hard => pick(rng, &[0, 0, 1, 1, 1, 2]),
        };
        Self { beams, mirrors: mirrors_of(order.grade).start() + more, wants_dog: rng.bool() }
    }

    /// Its steps, with the mirrors spread among them afresh.
    pub(super) fn script(&self, rng: &mut Rng) -> Vec<u8> {
        let steps = self.beams.as_bytes();
        let legs: Vec<_> = (0..steps.len()).filter(|&nth| !b"EedC".contains(&steps[nth])).collect();
        let mut mirrors = vec![0; steps.len()];
        for _ in 0..self.mirrors {
            // The barest of a few, since a leg with no turn asks nothing.
            let barest = [(); 3].map(|()| pick(rng, &legs)).into_iter().min_by_key(|&n| mirrors[n]);
            mirrors[barest.unwrap_or(0)] += 1;
        }
        let mut script = Vec::new();
        for (&step, before) in steps.iter().zip(mirrors) {
            let before = if step == b'C' { 1 + below(rng, self.mirrors.min(3)) } else { before };
            script.extend(std::iter::repeat_n(b'm', before));
            script.push(step);
        }
        script
    }
}
