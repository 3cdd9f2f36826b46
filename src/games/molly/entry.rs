//! Molly Cool in the catalogue.

use super::sim::room::Room;
use super::view::{THEME, demo};
use super::{Play, select, sound};
use crate::games::{Entry, Lesson, Playable, Shelf, ShelfOf, Standing};
use crate::kit::sound::Cue;
use crate::kit::{Canvas, Game, Rect, Theme, tr};
use crate::puzzle::Opening;
use crate::save::Progress;

pub(crate) struct Molly;

pub(super) const STRINGS: &str = include_str!("../../../assets/strings/molly.json");

impl Playable for Room {
    fn open(self, opening: Opening, _: &Progress) -> Box<dyn Game> {
        Box::new(Play::open(&self, opening))
    }
}

impl Entry for Molly {
    fn id(&self) -> &'static str {
        "molly"
    }

    fn strings(&self) -> &'static [&'static str] {
        &[STRINGS]
    }

    fn theme(&self) -> &'static Theme {
        &THEME
    }

    fn shelf(&self) -> &'static dyn Shelf {
        static SHELF: ShelfOf<Room> = ShelfOf::new();
        &SHELF
    }

    fn lessons(&self) -> &'static [Lesson] {
        &[
            Lesson { words: "molly.lesson.charge", picture: demo::charge },
            Lesson { words: "molly.lesson.snap", picture: demo::snap },
            Lesson { words: "molly.lesson.membrane", picture: demo::membrane },
        ]
    }

    fn pieces(&self) -> &'static [Lesson] {
        &[
            Lesson { words: "molly.piece.sour", picture: demo::sour },
            Lesson { words: "molly.piece.soapy", picture: demo::soapy },
            Lesson { words: "molly.piece.heat", picture: demo::heat },
            Lesson { words: "molly.piece.light", picture: demo::light },
        ]
    }

    fn tune(&self, _: Option<usize>) -> Option<Cue> {
        Some(sound::TUNE)
    }

    /// A room paints all of the screen, and so does the map.
    fn draw_backdrop(&self, _: &mut Canvas) {}

    fn draw_card(&self, canvas: &mut Canvas, rect: Rect) {
        demo::card(canvas, rect);
    }

    fn draw_map(&self, canvas: &mut Canvas, viewport: Rect, standing: &Standing) -> f32 {
        select::draw(canvas, viewport, standing)
    }

    fn detail(&self, index: usize, standing: &Standing) -> String {
        standing.score(index).map(|_| tr!("molly.done")).unwrap_or_default()
    }

    fn is_real_time(&self) -> bool {
        true
    }
}
