//! The model player: each flick goes to any of the positions that a safe flick leads to.

use fastrand::Rng;

use super::explore::{Wanted, explorer};
use super::level::Level;
use super::solve::{SLICE, WORK_TO_BEGIN};
use crate::job::Fuel;
use crate::puzzle::dice::pick;

pub(super) const MOST_FLICKS: u64 = 30;
const RUNS: u32 = 500;
/// A crowded table gets fewer runs, which bounds their time and their memory.
const MOST_WORK: u64 = 60 * SLICE;

pub(super) struct Careless {
    /// In 1000 runs.
    pub(super) wins: u32,
    /// How many positions its runs had to choose among.
    pub(super) positions: usize,
}

impl Careless {
    /// It stops early once it is sure to win more than `enough` in 1000.
    pub(super) async fn play(level: &Level, enough: u32, fuel: &Fuel) -> Self {
        fuel.spend(WORK_TO_BEGIN).await;
        let (mut explore, mut rng) = (explorer(level), Rng::with_seed(0));
        // Runs cross the same positions again and again, so each one's edges are kept.
        let (mut edges, mut spans) = (Vec::new(), vec![None]);
        let (mut runs, mut wins, mut work) = (0, 0, 0);
        while runs < RUNS && wins * 1000 <= enough * RUNS && work < MOST_WORK {
            runs += 1;
            fuel.spend(MOST_FLICKS).await;
            let mut at = 0;
            for _ in 0..MOST_FLICKS {
                if spans[at].is_none() {
                    let first = edges.len();
                    let cost = explore(at, Wanted::All, &mut edges);
                    spans[at] = Some(first..edges.len());
                    let known = edges[first..].iter().fold(spans.len(), |n, e| n.max(e.to + 1));
                    spans.resize(known, None);
                    work += cost;
                    fuel.spend(cost).await;
                }
                let Some(span) = spans[at].clone().filter(|span| !span.is_empty()) else { break };
                let edge = pick(&mut rng, &edges[span]);
                if edge.is_won {
                    wins += 1;
                    break;
                }
                at = edge.to;
            }
        }
        Self { wins: wins * 1000 / runs, positions: spans.len() }
    }
}
