//! Makes the campaign from the curriculum.
//!
//! Few random tables pass the gates, so each level is climbed to instead: a draft is changed a piece
//! at a time, and a change is kept unless it scores worse. Every level has a stream of random
//! numbers of its own and every limit counts work, so threads can't change the result.

mod draft;
mod judge;

use std::sync::atomic::{AtomicUsize, Ordering};

use fastrand::Rng;

use crate::puzzle::dice::below;
use draft::Draft;
use judge::{Story, Verdict, judge};

use super::bits::{Bits, Cells};
use super::curriculum::{Place, places};
use super::gates::{essence, faults_in};
use super::level::{Level, List};
use crate::level::{Header, generated_id};
use crate::platform::parallel_map;

/// A climb ends after this many changes in a row that were no better.
const PATIENCE: usize = 900;
/// The best of this many finished climbs is the level.
const FINALISTS: usize = 5;
const MOST_CLIMBS: usize = 5000;

pub(super) fn campaign(
    seed: u64,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Result<Vec<Level>, String> {
    let (places, done) = (places().collect::<Vec<_>>(), AtomicUsize::new(0));
    let mut seeds = Rng::with_seed(seed);
    let first_seeds: Vec<_> = places.iter().map(|_| seeds.u64(..)).collect();
    let made = parallel_map(places.len(), |index| {
        let level = level(index, places[index], first_seeds[index]);
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, places.len());
        level
    });
    let (mut levels, mut essences) = (Vec::new(), Vec::new());
    for (index, made) in made.into_iter().enumerate() {
        let mut made = made?;
        while essences.contains(&essence(&made)) && places[index].block.drawing.is_none() {
            made = level(index, places[index], seeds.u64(..))?;
        }
        essences.push(essence(&made));
        levels.push(made);
    }
    Ok(levels)
}

/// The campaign's level at `index`, with its name, its par and its id.
pub(super) fn level(index: usize, place: Place, seed: u64) -> Result<Level, String> {
    let block = place.block;
    let failed = |why: &dyn std::fmt::Display| format!("level {}: {why}", index + 1);
    let mut level = match block.drawing {
        Some(drawing) => Level::sketch(drawing),
        None => best(place, &mut Rng::with_seed(seed)).ok_or_else(|| failed(&"no table passed"))?,
    };
    level.header = Header {
        id: Some(generated_id("jelly", &level.write_table().line())),
        name: Some(block.names[place.nth].into()),
        tip: place.tip().map(Into::into),
    };
    (level.number, level.element) = (Some(index as u32 + 1), block.elements.first().copied());
    level.claims.par = level.solver().finish().solution().map(<[_]>::len);
    faults_in(&level, block).first().map_or(Ok(level), |fault| Err(failed(fault)))
}

fn best(place: Place, rng: &mut Rng) -> Option<Level> {
    let finished = (0..MOST_CLIMBS).filter_map(|_| {
        let verdict = climb(place, rng).filter(|verdict| verdict.lacks_nothing)?;
        Some((verdict.score, with_targets(verdict, place, rng)?))
    });
    finished.take(FINALISTS).max_by_key(|&(score, _)| score).map(|(_, level)| level)
}

fn climb(place: Place, rng: &mut Rng) -> Option<Verdict> {
    let (mut draft, mut best) = (0..PATIENCE).find_map(|_| {
        let draft = Draft::random(place, rng);
        judge(&draft, place, i32::MIN).map(|verdict| (draft, verdict))
    })?;
    let mut stale = 0;
    while stale < PATIENCE {
        stale += 1;
        let varied = draft.varied(rng);
        if let Some(verdict) = judge(&varied, place, best.score) {
            stale = if verdict.score > best.score { 0 } else { stale };
            (draft, best) = (varied, verdict);
        }
    }
    Some(best)
}

/// Picks three cells of the final blob, out in the open if it can, so that they are seen from the
/// start. None if the solution that they lead the solver to misses the level's feat.
fn with_targets(verdict: Verdict, place: Place, rng: &mut Rng) -> Option<Level> {
    let mut level = verdict.level;
    let blob = level.after(&verdict.moves).state.monsters;
    let start = crate::puzzle::Puzzle::start(&level).state;
    let is_bare = |index| level.word(&start, level.grid.cell(index)) == ".";
    let mut cells: Vec<_> = blob.indices().map(|at| (!is_bare(at), below(rng, 100), at)).collect();
    cells.sort_unstable();
    level[List::Targets] = Cells::of(cells.iter().take(3).map(|&(.., index)| index));
    let answer = level.solver().finish();
    Story::of(&level, answer.solution()?, place).has_feat.then_some(level)
}
