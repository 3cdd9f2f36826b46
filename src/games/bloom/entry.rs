//! Signal Bloom in the catalogue.

use super::level::Level;
use super::view::{self, THEME, TrayView, demo};
use super::{select, sound};
use crate::games::{Entry, Lesson, Playable, Shelf, ShelfOf, Standing};
use crate::kit::sound::Cue;
use crate::kit::{Canvas, Game, Icon, Rect, Theme, icons, tr};
use crate::puzzle::{Opening, PuzzleGame};
use crate::save::Progress;

pub(crate) struct Bloom;

impl Playable for Level {
    fn open(self, opening: Opening, progress: &Progress) -> Box<dyn Game> {
        Box::new(PuzzleGame::<TrayView>::new(self, opening, progress))
    }
}

impl Entry for Bloom {
    fn id(&self) -> &'static str {
        "bloom"
    }

    fn strings(&self) -> &'static [&'static str] {
        &[
            include_str!("../../../assets/strings/bloom.json"),
            include_str!("../../../assets/strings/bloom-levels.json"),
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
            Lesson { words: "bloom.lesson.tap", picture: demo::tap },
            Lesson { words: "bloom.lesson.chain", picture: demo::chain },
            Lesson { words: "bloom.lesson.goal", picture: demo::goal },
        ]
    }

    fn tune(&self, _: Option<usize>) -> Option<Cue> {
        Some(sound::TUNE)
    }

    fn draw_backdrop(&self, canvas: &mut Canvas) {
        view::draw_greenhouse(canvas);
    }

    fn draw_card(&self, canvas: &mut Canvas, rect: Rect) {
        demo::card(canvas, rect);
    }

    fn draw_map(&self, canvas: &mut Canvas, viewport: Rect, standing: &Standing) -> f32 {
        select::draw(canvas, viewport, standing)
    }

    fn tally(&self, progress: &Progress) -> Vec<(Icon, String)> {
        let scores = self.shelf().ids().iter().filter_map(|&id| progress.results.get(id));
        let stars: u32 = scores.map(|score| u32::from(score.stars)).sum();
        vec![(icons::star, format!("{stars} / {}", 3 * self.campaign_length()))]
    }

    fn detail(&self, index: usize, standing: &Standing) -> String {
        standing.score(index).map(|score| tr!("select.stars", n = score.stars)).unwrap_or_default()
    }
}
