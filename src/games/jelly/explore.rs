//! A table's positions as a graph, for those who go about it in another order than the solver's.

use super::bits::{Bits, Cells};
use super::flick::Floor;
use super::level::{Level, union};
use super::seen::Seen;
use super::solve::{Tried, WORK_TO_OFFER, WORK_TO_UNPACK, each_flick};
use crate::puzzle::Puzzle;

/// Where a safe flick leads. Positions are numbered as they are met, and the start is 0.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Edge {
    pub(super) to: usize,
    pub(super) is_won: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    All,
    Wins,
}

/// Adds to a list the distinct edges from a position, and says how much work that was.
pub(super) type Explorer = Box<dyn FnMut(usize, Wanted, &mut Vec<Edge>) -> u64>;

pub(super) fn explorer(level: &Level) -> Explorer {
    if level.grid.area() <= 64 { explorer_in::<u64>(level) } else { explorer_in::<Cells>(level) }
}

fn explorer_in<B: Bits>(level: &Level) -> Explorer {
    let floor = Floor::<B>::new(level);
    let mut seen = Seen::new(level.start().state.resized(), !union(&level.bricks).is_empty());
    Box::new(move |from, wanted, edges| {
        let first = edges.len();
        let tried =
            if wanted == Wanted::All { Tried::All } else { Tried::LikelyWins(B::default()) };
        let work = each_flick(&floor, &seen.get(from), tried, &mut |_, _, landing| {
            if wanted == Wanted::All || landing.is_won {
                let edge = Edge { to: seen.number(&landing.state, from), is_won: landing.is_won };
                if !edges[first..].contains(&edge) {
                    edges.push(edge);
                }
            }
        });
        (WORK_TO_UNPACK + work + (edges.len() - first) as u64 * WORK_TO_OFFER) * B::WORDS as u64
    })
}
