//! Crossin' Beams in the catalogue.

use super::level::{GROUP, Level};
use super::view::{self, BoardView, THEME, demo};
use super::{music, select};
use crate::games::{Entry, Lesson, Playable, Shelf, ShelfOf, Standing};
use crate::kit::sound::Cue;
use crate::kit::{Canvas, Game, Rect, Theme, tr};
use crate::puzzle::{Opening, PuzzleGame};
use crate::save::Progress;

/// Every so many wins, anywhere, open one more group.
const WINS_A_GROUP: usize = 3;

pub(crate) struct Beams;

impl Playable for Level {
    fn open(self, opening: Opening, progress: &Progress) -> Box<dyn Game> {
        Box::new(PuzzleGame::<BoardView>::new(self, opening, progress))
    }
}

/// How many more wins it takes to open a group.
pub(super) fn wins_wanted(group: usize, progress: &Progress) -> usize {
    (WINS_A_GROUP * group).saturating_sub(Beams.wins(progress))
}

impl Entry for Beams {
    fn id(&self) -> &'static str {
        "beams"
    }

    fn strings(&self) -> &'static [&'static str] {
        &[
            include_str!("../../../assets/strings/beams.json"),
            include_str!("../../../assets/strings/beams-levels.json"),
        ]
    }

    fn theme(&self) -> &'static Theme {
        &THEME
    }

    fn shelf(&self) -> &'static dyn Shelf {
        static SHELF: ShelfOf<Level> = ShelfOf::new();
        &SHELF
    }

    fn lessons(&self) -> &'static [Lesson] {
        &[
            Lesson { words: "beams.lesson.steer", picture: demo::steer },
            Lesson { words: "beams.lesson.cross", picture: demo::cross },
            Lesson { words: "beams.lesson.dog", picture: demo::dog },
        ]
    }

    fn pieces(&self) -> &'static [Lesson] {
        demo::PIECES
    }

    fn tune(&self, index: Option<usize>) -> Option<Cue> {
        Some(music::tune(index.unwrap_or(0) / GROUP))
    }

    fn draw_backdrop(&self, canvas: &mut Canvas) {
        view::draw_sky(canvas, canvas.bounds());
    }

    fn draw_card(&self, canvas: &mut Canvas, rect: Rect) {
        demo::card(canvas, rect);
    }

    fn draw_map(&self, canvas: &mut Canvas, viewport: Rect, standing: &Standing) -> f32 {
        select::draw(canvas, viewport, standing)
    }

    fn lock(&self, index: usize, progress: &Progress) -> Option<String> {
        if !index.is_multiple_of(GROUP) {
            return (!self.is_won(index - 1, progress)).then(|| tr!("select.locked", n = index));
        }
        let wanted = wins_wanted(index / GROUP, progress);
        (wanted > 0).then(|| tr!("beams.locked", n = wanted))
    }

    fn detail(&self, index: usize, standing: &Standing) -> String {
        standing.score(index).map(|_| tr!("beams.solved")).unwrap_or_default()
    }
}
