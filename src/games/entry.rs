//! What the shell knows of a game.

use super::{Shelf, Standing};
use crate::kit::sound::Cue;
use crate::kit::strings::translate;
use crate::kit::{Canvas, Device, Icon, Rect, Scene, Theme, icons, tr};
use crate::save::Progress;

/// One picture of How to Play.
pub(crate) struct Lesson {
    /// The key of its caption.
    pub(crate) words: &'static str,
    pub(crate) picture: fn(&mut Canvas, Rect),
}

/// One line of How to Play: what is done, and how.
pub(crate) struct Control {
    pub(crate) what: String,
    pub(crate) how: String,
}

/// One more screen of a game's own, such as its achievements, reached from its level select.
pub(crate) struct Page {
    pub(crate) icon: Icon,
    pub(crate) label: String,
    pub(crate) open: fn() -> Box<dyn Scene>,
}

/// A game in the catalogue. Its strings include `ID.name`, `ID.line` and, for each of `mouse`,
/// `touch`, `keys` and `pad`, `ID.controls.DEVICE`: lines of `what: how`.
pub(crate) trait Entry: Sync {
    /// Its name in commands, addresses and the save.
    fn id(&self) -> &'static str;
    /// Its files from `assets/strings`.
    fn strings(&self) -> &'static [&'static str];
    fn theme(&self) -> &'static Theme;
    fn shelf(&self) -> &'static dyn Shelf;
    fn lessons(&self) -> &'static [Lesson];

    /// A picture for each of its pieces, to look one up by. How to Play lists them last.
    fn pieces(&self) -> &'static [Lesson] {
        &[]
    }

    /// Its music in a shipped level, or with none on its level select and in an author's level.
    fn tune(&self, index: Option<usize>) -> Option<Cue>;

    /// Whatever lies behind its level select and its levels, over the theme's ground.
    fn draw_backdrop(&self, canvas: &mut Canvas);

    /// Whatever lies behind its ending.
    fn draw_last_backdrop(&self, canvas: &mut Canvas) {
        self.draw_backdrop(canvas);
    }

    /// Its living picture on the title screen. `rect` may be any shape from 2:3 to 3:2, and is
    /// already filled with its ground.
    fn draw_card(&self, canvas: &mut Canvas, rect: Rect);

    /// Its level select, from the top of `viewport` down as far as it needs. Each level is a
    /// [`Standing::tile`]. Gives the height that it took.
    fn draw_map(&self, canvas: &mut Canvas, viewport: Rect, standing: &Standing) -> f32;

    /// Whatever stays in sight while its level select scrolls. It cuts its room off `viewport`.
    fn draw_pinned(&self, _canvas: &mut Canvas, _viewport: &mut Rect, _standing: &Standing) {}

    /// How many of its levels make up the campaign. Any others follow them.
    fn campaign_length(&self) -> usize {
        self.shelf().count()
    }

    /// What opens a level, if it is locked. By default they open in order.
    fn lock(&self, index: usize, progress: &Progress) -> Option<String> {
        let is_open = index == 0 || self.is_won(index - 1, progress);
        (!is_open).then(|| tr!("select.locked", n = index))
    }

    /// The place among its levels of a date's daily, if it has dailies. Its strings then include
    /// `ID.daily`, their title.
    fn daily(&self, _date: i32) -> Option<usize> {
        None
    }

    /// The label of the button that leads on to a level.
    fn onward_label(&self, _index: usize) -> String {
        tr!("button.next")
    }

    /// The awards won in all, such as `12 / 54` with a star. By default, the levels won.
    fn tally(&self, progress: &Progress) -> Vec<(Icon, String)> {
        vec![(icons::check, format!("{} / {}", self.wins(progress), self.campaign_length()))]
    }

    /// What hover, focus or touch tell of an open level, after its title.
    fn detail(&self, _index: usize, _standing: &Standing) -> String {
        String::new()
    }

    /// A level's number and name.
    fn title(&self, index: usize) -> String {
        match &self.shelf().header(index).name {
            Some(name) => tr!("level.named", n = index + 1, name = translate(name)),
            None => tr!("level.numbered", n = index + 1),
        }
    }

    fn page(&self) -> Option<Page> {
        None
    }

    /// It goes on without the player, so Back and a loss of focus pause it, and it has no Undo.
    fn is_real_time(&self) -> bool {
        false
    }

    fn is_won(&self, index: usize, progress: &Progress) -> bool {
        progress.results.contains_key(self.shelf().id(index))
    }

    fn wins(&self, progress: &Progress) -> usize {
        (0..self.campaign_length()).filter(|&index| self.is_won(index, progress)).count()
    }
}

impl dyn Entry {
    /// One of its own strings: `"name"` gives `bloom.name`.
    pub(crate) fn words(&self, key: &str) -> String {
        tr!(&format!("{}.{key}", self.id()))
    }

    pub(crate) fn is_finished(&self, progress: &Progress) -> bool {
        self.wins(progress) == self.campaign_length()
    }

    /// How far the player has got, in words.
    pub(crate) fn progress_words(&self, progress: &Progress) -> String {
        tr!("title.progress", n = self.wins(progress), of = self.campaign_length())
    }

    pub(crate) fn controls(&self, device: Device) -> Vec<Control> {
        let device = device.keyword();
        let shared = if self.is_real_time() {
            String::new()
        } else {
            tr!(&format!("help.controls.{device}"))
        };
        let own = self.words(&format!("controls.{device}"));
        let lines = own.lines().chain(shared.lines()).filter_map(|line| line.split_once(": "));
        lines.map(|(what, how)| Control { what: what.into(), how: how.into() }).collect()
    }
}
