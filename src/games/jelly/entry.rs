//! Jelly Monsters in the catalogue.

use super::level::Level;
use super::trophies::{Trophies, trophy};
use super::view::{THEME, TableView, crown, demo};
use super::{CHAPTER, Tally, select, sound, words};
use crate::games::{Entry, Lesson, Page, Playable, Shelf, ShelfOf, Standing};
use crate::kit::sound::Cue;
use crate::kit::strings::{listed, sentences};
use crate::kit::{Canvas, Game, Icon, Rect, Theme, icons, tr};
use crate::puzzle::{Opening, PuzzleGame};
use crate::save::Progress;

pub(crate) struct Jelly;

impl Playable for Level {
    fn open(self, opening: Opening, progress: &Progress) -> Box<dyn Game> {
        Box::new(PuzzleGame::<TableView>::new(self, opening, progress))
    }
}

impl Entry for Jelly {
    fn id(&self) -> &'static str {
        "jelly"
    }

    fn strings(&self) -> &'static [&'static str] {
        &[
            include_str!("../../../assets/strings/jelly.json"),
            include_str!("../../../assets/strings/jelly-levels.json"),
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
            Lesson { words: "jelly.lesson.slide", picture: demo::slide },
            Lesson { words: "jelly.lesson.join", picture: demo::join },
            Lesson { words: "jelly.lesson.stars", picture: demo::stars },
        ]
    }

    fn pieces(&self) -> &'static [Lesson] {
        &demo::PIECES
    }

    fn tune(&self, index: Option<usize>) -> Option<Cue> {
        let is_midnight = index.is_some_and(|index| index >= 4 * CHAPTER);
        Some(sound::TUNE.variant(is_midnight.into()))
    }

    fn draw_backdrop(&self, canvas: &mut Canvas) {
        select::draw_backdrop(canvas);
    }

    fn draw_card(&self, canvas: &mut Canvas, rect: Rect) {
        demo::card(canvas, rect);
    }

    fn draw_map(&self, canvas: &mut Canvas, viewport: Rect, standing: &Standing) -> f32 {
        select::draw(canvas, viewport, standing)
    }

    fn onward_label(&self, index: usize) -> String {
        match index % CHAPTER {
            0 => tr!("jelly.onward", name = words::chapter_name(index / CHAPTER)),
            _ => tr!("button.next"),
        }
    }

    fn tally(&self, progress: &Progress) -> Vec<(Icon, String)> {
        let levels = self.campaign_length();
        let Tally { stars, crowns, .. } = Tally::of(0..levels, progress);
        vec![(icons::star, format!("{stars} / {}", 3 * levels)), (crown, crowns.to_string())]
    }

    fn detail(&self, index: usize, standing: &Standing) -> String {
        let (level, score) = (&Level::shipped()[index], standing.score(index));
        let elements = level.elements().map(|e| tr!(&format!("jelly.element.{}", e.keyword())));
        let about = match Level::taught_by(index) {
            Some(new) => {
                tr!("jelly.teaches", what = tr!(&format!("jelly.element.{}", new.keyword())))
            }
            None => listed(elements),
        };
        let stars = score.map(|score| tr!("select.stars", n = score.stars));
        let crown = score.filter(|score| score.crown).map(|_| tr!("jelly.crown"));
        let par = level.claims.par.map(|par| tr!("jelly.par", n = par));
        sentences([par.unwrap_or_default(), about, listed(stars.into_iter().chain(crown))])
    }

    fn page(&self) -> Option<Page> {
        Some(Page { icon: trophy, label: tr!("jelly.awards"), open: || Box::<Trophies>::default() })
    }
}
