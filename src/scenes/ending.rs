//! The card that ends a puzzle's campaign, and offers a game that is still to finish.

use glam::vec2;

use super::Route;
use crate::games::{Entry, GAMES};
use crate::kit::sound::common;
use crate::kit::strings::sentences;
use crate::kit::{
    About, Action, Burst, Button, Canvas, Dialog, Frame, GAP, Icon, Particles, Rect, Scene, Speck,
    Text, Transition, ease, icons, text_width, tr,
};

/// The seconds at which confetti bursts, and for each, how far across the card.
const VOLLEYS: [(f32, f32); 4] = [(0.5, 0.1), (0.75, 0.9), (1.0, 0.3), (1.25, 0.7)];

pub(super) struct Ending {
    game: &'static dyn Entry,
    tally: Vec<(Icon, String)>,
    /// The first game after this one that has levels still to win.
    unfinished: Option<&'static dyn Entry>,
    age: f32,
    confetti: Particles,
}

impl Ending {
    pub(super) fn new(game: &'static dyn Entry, frame: &Frame) -> Self {
        let document = frame.save.document();
        let from_here = GAMES.iter().cycle().skip_while(|other| other.id() != game.id());
        let unfinished = from_here
            .take(GAMES.len())
            .find(|other| !other.is_finished(document.progress(other.id())));
        let tally = game.tally(document.progress(game.id()));
        Self {
            game,
            tally,
            unfinished: unfinished.copied(),
            age: 0.0,
            confetti: Particles::default(),
        }
    }

    fn dialog(screen: Rect) -> Dialog {
        Dialog::new(
            screen,
            if screen.w > screen.h { vec2(700.0, 290.0) } else { vec2(400.0, 470.0) },
        )
    }

    fn words(&self) -> String {
        let end = self.game.words("end");
        if self.unfinished.is_some() { end } else { format!("{end}\n{}", tr!("ending.all")) }
    }
}

impl Scene for Ending {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        if frame.is_first {
            frame.say(sentences([tr!("ending.title"), self.words()]));
        }
        let (dialog, theme) = (Self::dialog(frame.bounds()), self.game.theme());
        let passed = self.age..self.age + frame.dt();
        for (nth, (_, across)) in (0..).zip(VOLLEYS).filter(|(_, (at, _))| passed.contains(at)) {
            frame.play(common::STAR.variant(nth));
            let burst = Burst {
                speck: if theme.roundness == 0.0 { Speck::Chip } else { Speck::Petal },
                count: 40,
                colors: &[theme.accent, theme.star, theme.ring],
                size: 8.0,
                speed: 1100.0,
                variety: 1.0,
                gravity: 520.0,
                seconds: 2.8,
            };
            self.confetti.burst(frame, dialog.body().at(across, 0.0), burst);
        }
        self.age = passed.end;
        self.confetti.update(frame.dt());
        if frame.has(Action::Next) {
            self.unfinished.map_or(Route::Title, Route::Select).go()
        } else if dialog.is_dismissed(frame) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (theme, dialog) = (canvas.theme(), Self::dialog(canvas.bounds()));
        dialog.draw(canvas, &tr!("ending.title"));
        let mut rest = dialog.body().inset(GAP);
        let picture =
            if rest.w > rest.h { rest.cut_left(rest.h) } else { rest.cut_top(rest.h * 0.5) };
        super::title::draw_picture(canvas, self.game, picture, theme.panel, 1.0);
        rest = rest.inset_xy(if rest.y == picture.y { 2.0 * GAP } else { 0.0 }, 0.0);

        let (icon, label) = match self.unfinished {
            Some(game) => (icons::play as Icon, tr!("ending.next", name = game.words("name"))),
            None => (icons::back as Icon, tr!("ending.home")),
        };
        Button::new(Action::Next, rest.cut_bottom(50.0), label)
            .with_icon(icon)
            .primary(true)
            .draw(canvas);
        let row = rest.cut_bottom(rest.h * 0.36);
        let widths: Vec<_> =
            self.tally.iter().map(|(_, count)| (text_width(count) + 2.6) * 24.0).collect();
        let mut row = row.at_most(widths.iter().sum(), row.h).moved(vec2(0.0, -GAP));
        for ((icon, count), width) in self.tally.iter().zip(widths) {
            canvas.icon_and_text(row.cut_left(width), (*icon, theme.star), count, 24.0, theme.ink);
        }
        let size = ease::mix(17.0, 20.0, ease::span(rest.h, 110.0, 140.0)).round();
        canvas.text(Text::new(&self.words(), rest.inset(GAP)).size(size));
        self.confetti.draw(canvas);
    }

    fn about(&self) -> About {
        About::overlay()
    }
}
