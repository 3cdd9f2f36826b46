//! What a solution does, by which the generators tell a good one from a dull one.

use super::bits::{Bits, Cells};
use super::element::Element;
use super::flick::Beat;
use super::level::{Level, List, union};
use super::rules::Flick;
use crate::puzzle::Puzzle;

#[derive(Default)]
pub(super) struct Story {
    /// Every cell whose thing had a part in it.
    pub(super) involved: Cells,
    /// How often each element was seen at work.
    pub(super) uses: [i32; 8],
    /// Flicks of another blob than the one before.
    pub(super) switches: i32,
    pub(super) long_slides: i32,
    pub(super) final_blob: Cells,
}

impl Story {
    pub(super) fn of(level: &Level, moves: &[Flick]) -> Self {
        let (mut story, mut last_moved) = (Self::default(), Cells::default());
        level.each_deed(&level.start(), moves, &mut |flick, deed| {
            story.switches += i32::from(!level.holds(last_moved, flick.cell));
            story.long_slides += i32::from(deed.walks.iter().any(|walk| walk.steps() >= 2));
            story.uses[Element::Sleepers as usize] += deed.woken() as i32;
            let walkers = deed.walks.iter().filter(|walk| walk.steps() > 0).count();
            story.uses[Element::Hypno as usize] += i32::from(walkers > 1);
            deed.beats().for_each(|beat| story.note(level, beat));
            last_moved = level.blob_at(&deed.after.state, level.follow(deed.walks, flick.cell));
            story.final_blob = deed.after.state.monsters;
        });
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

impl Level {
    /// The things that a solution ought to use.
    pub(super) fn things(&self) -> Cells {
        union(&[self[List::Ice], self[List::Springs], self[List::Crates]])
            | (self.mouths() | union(&self.buttons))
    }

    /// The number of cells that no monster could ever reach.
    pub(super) fn walled_off(&self) -> usize {
        let walls = self[List::Walls];
        self.grid.area() - (walls | self.reachable(walls)).count()
    }
}
