//! The `weight` gate: whether an element has any bearing on par.

use super::bits::Cells;
use super::element::Element;
use super::level::{Level, List};
use super::solve::{Aim, Limits};
use crate::job::Fuel;
use crate::puzzle::Answer;

/// A change to a level, in words and in deed.
pub(super) type Edit = (&'static str, fn(&mut Level));

fn clear(level: &mut Level, lists: &[List]) {
    lists.iter().for_each(|&list| level[list] = Cells::default());
}

fn to_walls(level: &mut Level, list: List) {
    level[List::Walls] = level[List::Walls] | std::mem::take(&mut level[list]);
}

/// Without the second edits, most springs, buttons and crates that pass are only walls.
pub(super) fn edits(element: Element) -> &'static [Edit] {
    use List::*;
    match element {
        Element::Sleepers => &[("the sleepers awake", |level| clear(level, &[Sleepers]))],
        Element::Ice => &[
            ("no ice", |level| clear(level, &[Ice])),
            ("walls for ice", |level| to_walls(level, Ice)),
        ],
        Element::Slime => &[("no slime", |level| clear(level, &[Slime, Green]))],
        Element::Hypno => &[("no hypno", |level| clear(level, &[Hypno]))],
        Element::Springs => &[
            ("no springs", |level| clear(level, &[Springs])),
            ("walls for springs", |level| to_walls(level, Springs)),
        ],
        Element::Tunnels => &[("no tunnels", |level| level.tunnels.clear())],
        Element::Buttons => &[
            ("no buttons or bricks", |level| {
                level.buttons = Default::default();
                level.bricks = Default::default();
                clear(level, &[BricksDown]);
            }),
            ("no buttons", |level| level.buttons = Default::default()),
        ],
        Element::Crates => &[
            ("no crates or powerlifters", |level| clear(level, &[Crates, Powerlifters])),
            ("no powerlifters", |level| clear(level, &[Powerlifters])),
        ],
    }
}

/// Whether `edit` is proved to change a level's `par`, within that many `positions`.
pub(super) async fn changes_par(
    level: &Level,
    edit: fn(&mut Level),
    par: usize,
    positions: usize,
    fuel: &Fuel,
) -> bool {
    let mut edited = level.clone();
    edit(&mut edited);
    let limits = Limits { positions, flicks: par, aim: Aim::Par, ..Limits::PROOF };
    match edited.seek(limits, fuel).await.answer {
        Answer::Solved(moves) => moves.len() < par,
        answer => answer == Answer::Impossible,
    }
}
