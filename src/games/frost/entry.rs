//! Frost Flowers in the catalogue.

use super::daily::{self, CAMPAIGN, OPENS_AFTER};
use super::level::Level;
use super::view::{self, PaneView, THEME, demo};
use super::{select, sound};
use crate::games::{Entry, Lesson, Playable, Shelf, ShelfOf, Standing};
use crate::kit::sound::Cue;
use crate::kit::strings::listed;
use crate::kit::{Canvas, Game, Icon, Rect, Theme, tr};
use crate::puzzle::{Opening, PuzzleGame};
use crate::save::Progress;

pub(crate) struct Frost;

impl Playable for Level {
    fn open(self, opening: Opening, progress: &Progress) -> Box<dyn Game> {
        Box::new(PuzzleGame::<PaneView>::new(self, opening, progress))
    }
}

impl Entry for Frost {
    fn id(&self) -> &'static str {
        "frost"
    }

    fn strings(&self) -> &'static [&'static str] {
        &[include_str!("../../../assets/strings/frost.json")]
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
            Lesson { words: "frost.lesson.grow", picture: demo::grow },
            Lesson { words: "frost.lesson.choke", picture: demo::choke },
            Lesson { words: "frost.lesson.ember", picture: demo::ember },
        ]
    }

    fn pieces(&self) -> &'static [Lesson] {
        &[
            Lesson { words: "frost.piece.forecast", picture: demo::forecast },
            Lesson { words: "frost.piece.odds", picture: demo::odds },
        ]
    }

    fn tune(&self, _: Option<usize>) -> Option<Cue> {
        Some(sound::TUNE)
    }

    fn draw_backdrop(&self, canvas: &mut Canvas) {
        view::draw_night(canvas, canvas.bounds());
    }

    fn draw_last_backdrop(&self, canvas: &mut Canvas) {
        self.draw_backdrop(canvas);
        view::draw_dawn(canvas, canvas.bounds(), 1.0);
    }

    fn draw_card(&self, canvas: &mut Canvas, rect: Rect) {
        demo::card(canvas, rect);
    }

    fn draw_pinned(&self, canvas: &mut Canvas, viewport: &mut Rect, standing: &Standing) {
        select::draw_today(canvas, viewport, standing);
    }

    fn draw_map(&self, canvas: &mut Canvas, viewport: Rect, standing: &Standing) -> f32 {
        select::draw(canvas, viewport, standing)
    }

    fn campaign_length(&self) -> usize {
        CAMPAIGN
    }

    fn lock(&self, index: usize, progress: &Progress) -> Option<String> {
        let after = match index {
            ..CAMPAIGN => index,
            // Whoever has come to a daily by its link may come back the next day.
            _ if progress.dailies_begun.is_empty() => OPENS_AFTER,
            _ => 0,
        };
        (after > 0 && !self.is_won(after - 1, progress)).then(|| tr!("select.locked", n = after))
    }

    fn tally(&self, progress: &Progress) -> Vec<(Icon, String)> {
        let won = self.wins(progress);
        vec![(view::flake, format!("{won} / {CAMPAIGN}"))]
    }

    fn detail(&self, index: usize, standing: &Standing) -> String {
        let level = &Level::shipped()[index];
        // A daily comes round again, so an old win of its board says nothing of today.
        let is_won = if index == daily::index(standing.today) {
            standing.progress().dailies.contains(&standing.today)
        } else {
            standing.score(index).is_some()
        };
        listed([
            tr!("frost.size", cols = level.grid.cols, rows = level.grid.rows),
            tr!("frost.seeds", n = level.seeds),
            level.odds().map(|odds| tr!("frost.odds.is", odds = odds)).unwrap_or_default(),
            if is_won { tr!("frost.done") } else { String::new() },
        ])
    }

    fn daily(&self, date: i32) -> Option<usize> {
        Some(daily::index(date))
    }
}
