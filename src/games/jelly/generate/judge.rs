//! How good a draft is: first how near it comes to passing the gates, then how well it plays.

use super::draft::Draft;
use crate::games::jelly::bits::{Bits, Cells};
use crate::games::jelly::curriculum::Place;
use crate::games::jelly::element::Element;
use crate::games::jelly::feats::Deed;
use crate::games::jelly::flick::Beat;
use crate::games::jelly::gates::{changes_par, idle_edits};
use crate::games::jelly::level::{Level, List, union};
use crate::games::jelly::rules::Flick;
use crate::games::jelly::solve::{Aim, Limits};
use crate::puzzle::Puzzle;

/// A level with more positions than this short of its par is a maze, not a puzzle.
const MOST_POSITIONS: usize = 2500;
/// What each thing that a level lacks costs it. No charm makes up for one.
const LACK: i32 = 1000;

/// A draft that can be won.
pub(super) struct Verdict {
    pub(super) level: Level,
    pub(super) moves: Vec<Flick>,
    pub(super) score: i32,
    pub(super) lacks_nothing: bool,
}

/// What a solution does, from start to end.
#[derive(Default)]
pub(super) struct Story {
    /// Every cell whose thing had a part in it.
    involved: Cells,
    /// How often each element was seen at work.
    uses: [i32; 8],
    /// Flicks of another blob than the one before.
    switches: i32,
    long_slides: i32,
    final_blob: Cells,
    pub(super) has_feat: bool,
}

impl Story {
    pub(super) fn of(level: &Level, moves: &[Flick], place: Place) -> Self {
        let mut story = Self { has_feat: place.feat().is_none(), ..Self::default() };
        let (mut before, mut last_moved) = (level.start(), Cells::default());
        for &flick in moves {
            let Ok(turn) = level.play(&before, flick) else { break };
            let deed = Deed { level, before: &before, walks: &turn.events, after: &turn.position };
            story.has_feat |= place.feat().is_some_and(|feat| deed.is(feat));
            story.switches += i32::from(!level.holds(last_moved, flick.cell));
            story.long_slides += i32::from(turn.events.iter().any(|walk| walk.steps() >= 2));
            story.uses[Element::Sleepers as usize] += deed.woken() as i32;
            let walkers = turn.events.iter().filter(|walk| walk.steps() > 0).count();
            story.uses[Element::Hypno as usize] += i32::from(walkers > 1);
            deed.beats().for_each(|beat| story.note(level, beat));
            last_moved =
                level.blob_at(&turn.position.state, level.follow(&turn.events, flick.cell));
            before = turn.position;
        }
        story.final_blob = before.state.monsters;
        story
    }

    fn note(&mut self, level: &Level, beat: Beat<Cells>) {
        let (element, cells) = match beat {
            Beat::Step { pushed, .. } => (Element::Crates, pushed),
            Beat::Bounce(springs) => (Element::Springs, springs),
            Beat::Press { button, .. } => (Element::Buttons, level.only(button)),
            Beat::Jump { from, to } => (Element::Tunnels, level.only(from) | level.only(to)),
            Beat::Stick(slime) => (Element::Slime, slime),
            Beat::Block { solid, shattered } => {
                self.involved = self.involved | solid;
                (Element::Ice, shattered)
            }
            _ => return,
        };
        self.involved = self.involved | cells;
        self.uses[element as usize] += i32::from(!cells.is_empty());
    }
}

/// None if the draft can't be won, or is sure to score under `at_least`.
pub(super) fn judge(draft: &Draft, place: Place, at_least: i32) -> Option<Verdict> {
    let (level, elements) = (draft.level()?, place.block.elements);
    let limits = Limits {
        positions: MOST_POSITIONS,
        flicks: place.par() + 1,
        aim: Aim::Par,
        ..Limits::PROOF
    };
    let mut search = level.searcher(&level.start(), limits);
    let moves = search.finish().solution()?.to_vec();
    let par = moves.len();
    let mut lacks = par.abs_diff(place.par());
    if at_least > LACK / 2 - LACK * lacks as i32 {
        return None;
    }

    let story = Story::of(&level, &moves, place);
    let uses = || elements.iter().map(|&element| story.uses[element as usize]);
    let things = union(&[level[List::Ice], level[List::Springs], level[List::Crates]])
        | (level.mouths() | union(&level.buttons));
    let charm = 8 * uses().map(|uses| uses.min(3)).sum::<i32>()
        + 5 * story.switches.min(4)
        + 4 * story.long_slides
        // More to choose from is more to think about, up to a point.
        + 6 * search.positions().ilog2().min(par as u32 + 2) as i32
        - 25 * (things & !story.involved).count() as i32
        - 8 * (union(&level.bricks) & !story.involved).count() as i32
        - 4 * draft.wall_runs() as i32
        - 3 * lone_walls(&level)
        - 2 * walled_off(&level)
        // Stars look best out in the open.
        + 6 * (story.final_blob & !things & !level[List::Monsters]).count().min(3) as i32;
    lacks += 2 * usize::from(!story.has_feat) + uses().filter(|&uses| uses == 0).count();

    // The gates cost a search each, so they come last, and only while they can matter.
    let score = |lacks: usize| charm - LACK * lacks as i32;
    let positions = 4 * MOST_POSITIONS;
    for &element in elements {
        if score(lacks) >= at_least {
            lacks += idle_edits(&level, element, par, positions).count();
        }
    }
    if place.block.has_spikes && score(lacks) >= at_least {
        let blunt = |level: &mut Level| level[List::Spikes] = Cells::default();
        lacks += usize::from(!changes_par(&level, blunt, par, positions));
    }
    let score = score(lacks);
    (score >= at_least).then_some(Verdict { level, moves, score, lacks_nothing: lacks == 0 })
}

/// The number of cells that no monster could ever reach.
fn walled_off(level: &Level) -> i32 {
    let walls = level[List::Walls];
    (level.grid.area() - (walls | level.reachable(walls)).count()) as i32
}

fn lone_walls(level: &Level) -> i32 {
    let walls = level[List::Walls];
    let is_lone = |cell: &_| !level.grid.neighbours(*cell).any(|other| level.holds(walls, other));
    level.cells(walls).into_iter().filter(is_lone).count() as i32
}
