//! Makes the campaign from the curriculum.
//!
//! Few random tables pass the gates, so each level is climbed to instead: a draft is changed a piece
//! at a time, and a change is kept unless it scores worse. Every level has a stream of random
//! numbers of its own and every limit counts work, so threads can't change the result.

mod draft;
mod judge;

use fastrand::Rng;

use crate::puzzle::dice::below;
use draft::Draft;
use judge::{Verdict, has_feat, judge};

use super::bits::{Bits, Cells};
use super::curriculum::{Place, places};
use super::gates::{essence, faults_in};
use super::level::{Level, List};
use crate::job::{Fuel, Job};
use crate::level::{Header, generated_id};
use crate::platform::parallel_map;

/// A climb ends after this many changes in a row that were no better.
const PATIENCE: usize = 900;
/// The best of this many finished climbs is the level.
const FINALISTS: usize = 5;
const MOST_CLIMBS: usize = 5000;
/// A draft's searches are small and bounded, so each is charged as one slice of a hint.
const JUDGING_WORK: u64 = super::solve::SLICE;

pub(super) fn campaign(seed: u64, progress: &(dyn Fn(usize) + Sync)) -> Result<Vec<Level>, String> {
    let places: Vec<_> = places().collect();
    let mut seeds = Rng::with_seed(seed);
    let first_seeds: Vec<_> = places.iter().map(|_| seeds.u64(..)).collect();
    let made = parallel_map(places.len(), |index| {
        let level = level(index, places[index], first_seeds[index]).finish();
        progress(places.len());
        level
    });
    let (mut levels, mut essences) = (Vec::new(), Vec::new());
    for (index, made) in made.into_iter().enumerate() {
        let mut made = made?;
        while essences.contains(&essence(&made)) && places[index].block.drawing.is_none() {
            made = level(index, places[index], seeds.u64(..)).finish()?;
        }
        essences.push(essence(&made));
        levels.push(made);
    }
    Ok(levels)
}

/// The campaign's level at `index`, with its name, its par and its id.
pub(super) fn level(index: usize, place: Place, seed: u64) -> Job<'static, Result<Level, String>> {
    Job::new(async move |fuel| {
        let level = match place.block.drawing {
            Some(drawing) => Some(Level::sketch(drawing)),
            None => best(place, &mut Rng::with_seed(seed), &fuel).await,
        };
        let level =
            level.ok_or("no table passed".into()).and_then(|level| named(level, index, place));
        level.map_err(|why| format!("level {}: {why}", index + 1))
    })
}

fn named(mut level: Level, index: usize, place: Place) -> Result<Level, String> {
    let block = place.block;
    level.header = Header {
        id: Some(generated_id("jelly", &level.write_table().line())),
        name: Some(block.names[place.nth].into()),
        tip: place.tip().map(Into::into),
    };
    level.number = Some(index as u32 + 1);
    level.element = block.elements.first().copied();
    level.claims.par = level.solver().finish().solution().map(<[_]>::len);
    faults_in(&level, block).first().map_or(Ok(level), |fault| Err(fault.to_string()))
}

async fn best(place: Place, rng: &mut Rng, fuel: &Fuel) -> Option<Level> {
    let mut finalists = Vec::new();
    for _ in 0..MOST_CLIMBS {
        let verdict = climb(place, rng, fuel).await.filter(|verdict| verdict.lacks_nothing);
        finalists.extend(verdict.and_then(|v| Some((v.score, with_targets(v, place, rng)?))));
        if finalists.len() == FINALISTS {
            break;
        }
    }
    finalists.into_iter().max_by_key(|&(score, _)| score).map(|(_, level)| level)
}

async fn climb(place: Place, rng: &mut Rng, fuel: &Fuel) -> Option<Verdict> {
    let mut start = None;
    for _ in 0..PATIENCE {
        fuel.spend(JUDGING_WORK).await;
        let draft = Draft::random(place, rng);
        start = judge(&draft, place, i32::MIN).map(|verdict| (draft, verdict));
        if start.is_some() {
            break;
        }
    }
    let (mut draft, mut best) = start?;
    let mut stale = 0;
    while stale < PATIENCE {
        fuel.spend(JUDGING_WORK).await;
        stale += 1;
        let varied = draft.varied(rng);
        if let Some(verdict) = judge(&varied, place, best.score) {
            stale = if verdict.score > best.score { 0 } else { stale };
            draft = varied;
            best = verdict;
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
    has_feat(&level, answer.solution()?, place).then_some(level)
}
