//! The title screen: a card for each game.

use std::f32::consts::TAU;
use std::rc::Rc;

use glam::{Vec2, vec2};

use super::drafts::Drafts;
use super::open::Open;
use super::row::draw_picture;
use super::settings::Settings;
use super::today::Today;
use super::{NAME, Route};
use crate::games::{self, Entry, LevelId, LevelMap, Origin};
use crate::kit::sound::common;
use crate::kit::strings::sentences;
use crate::kit::{
    About, Action, Area, Button, Canvas, Color, Frame, GAP, Icon, Rect, Scene, Text, Transition,
    ease, face, icons, text_width, tr,
};
use crate::platform::SceneKind;
use crate::save::SaveData;

const CONTINUE: Action = Action::Press("continue", 0);
const SETTINGS: Action = Action::Press("settings", 0);
const TODAY: Action = Action::Press("today", 0);
const WORKSHOP: Action = Action::Press("workshop", 0);
const OPEN: Action = Action::Press("open", 0);
/// Seconds for the knock to go through the name and come back.
const SWING: f32 = 3.4;
/// Seconds for a card's picture to fade in.
const LIGHTING: f32 = 0.25;

#[derive(Default)]
pub(super) struct Title {
    data: Rc<SaveData>,
    age: f32,
    today: i32,
    /// Where Continue goes.
    onward: Option<LevelId>,
}

/// The level where the player last was, or if that is won, the one to play next.
fn onward(data: &Rc<SaveData>, today: i32) -> Option<LevelId> {
    let game = games::find(&data.last().game)?;
    let progress = data.progress(game.id);
    let last = LevelId::from_place(game, data.last(), progress, today);
    let waiting = last.filter(|last| {
        let is_waiting = progress.is_begun(&last.key()) || !last.is_won(progress);
        is_waiting || last.index().is_none()
    });
    let map = LevelMap::new(game, data, today);
    let waiting = waiting.and_then(|last| last.first_waiting(progress));
    Some(waiting.unwrap_or_else(|| map.level(map.next)))
}

fn continue_label(level: &LevelId) -> String {
    let what = match level.origin {
        Origin::Campaign(index) => format!("{} {}", level.game.words("name"), index + 1),
        Origin::Made(..) => format!("{} · {}", level.game.words("name"), level.title()),
        _ => level.title(),
    };
    tr!("title.continue", what = what)
}

impl Scene for Title {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        frame.introduce(|| NAME.into());
        self.age += frame.dt();
        self.follow_save(frame);
        match (frame.actions().last(), &self.onward) {
            (Some(&Action::Press("game", index)), _) => Route::Select(games::all()[index]).go(),
            (Some(&CONTINUE), Some(level)) => Route::Level(level.clone()).go(),
            (Some(&SETTINGS | &Action::Menu), _) => Transition::Push(Box::new(Settings::default())),
            (Some(&TODAY), _) => Transition::Push(Box::new(Today::new(self.today))),
            (Some(&WORKSHOP), _) => Transition::Push(Box::<Drafts>::default()),
            (Some(&OPEN), _) => Transition::Push(Box::new(Open::new())),
            _ => Transition::Stay,
        }
    }

    fn refresh(&mut self, frame: &mut Frame) -> Transition {
        // It has no time of its own under a dialog, so it doesn't wait to light up.
        self.age = self.age.max(8.0 * LIGHTING);
        self.follow_save(frame);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_backdrop(canvas, ease::smooth(self.age / (2.0 * LIGHTING)));
        let (screen, count) = (canvas.bounds(), games::all().len());
        let (is_wide, is_tall) = (screen.w > screen.h, screen.h >= 560.0);
        let stands = is_wide && is_tall && screen.w >= 900.0;
        let mut rest = if stands {
            screen.inset(24.0).at_most(1240.0, 680.0)
        } else {
            screen.inset(GAP + 2.0)
        };
        let (bar, tools): (Rect, Vec<Rect>);
        let cards: Vec<Rect> = if is_wide && !is_tall {
            let mut head = rest.cut_top(48.0);
            tools = [head.cut_left(150.0), head.cut_right(150.0)]
                .iter()
                .flat_map(|side| side.columns(2, 6.0))
                .collect();
            draw_name(canvas, head);
            rest.cut_top(GAP);
            // Continue takes the place after the last card.
            let mut places: Vec<_> =
                rest.rows(count / 2 + 1, GAP).flat_map(|row| row.columns(2, GAP)).collect();
            bar = places.pop().unwrap_or_default().at_most(f32::MAX, 48.0);
            places
        } else {
            rest = if stands { rest } else { rest.at_most(600.0, 1000.0) };
            let has_bar = self.onward.is_some();
            let spare = rest.h * 0.2 - if has_bar { 68.0 } else { 30.0 };
            let mut head = rest.cut_top(if stands { rest.h * 0.26 } else { spare.max(52.0) });
            if head.h > 80.0 {
                let (motto, size) =
                    (head.cut_bottom(head.h * 0.3), if stands { 20.0 } else { 14.0 });
                canvas.text(
                    Text::new(&tr!("title.motto"), motto)
                        .size(size)
                        .color(canvas.theme().soft_ink)
                        .top(),
                );
            }
            draw_name(canvas, head);
            let mut foot = rest
                .cut_bottom(if stands { 84.0 } else { 58.0 })
                .cut_bottom(if stands { 56.0 } else { 50.0 });
            if stands {
                foot = foot.at_most(if has_bar { 840.0 } else { 400.0 }, foot.h);
                bar = foot.cut_left(foot.w - 400.0).cut_left(416.0);
            } else {
                bar = rest.cut_bottom(54.0 * f32::from(has_bar)).cut_bottom(46.0);
            }
            tools = foot.columns(4, GAP).collect();
            if stands {
                rest.at_most(252.0 * count as f32, 410.0).columns(count, 16.0).collect()
            } else {
                rest.at_most(rest.w, 150.0 * count as f32).rows(count, GAP).collect()
            }
        };
        for (index, (&game, rect)) in games::all().iter().zip(cards).enumerate() {
            self.draw_card(canvas, index, game, rect);
        }
        if let Some(level) = &self.onward {
            Button::new(CONTINUE, bar, continue_label(level))
                .with_icon(icons::play)
                .primary(true)
                .draw(canvas);
        }
        let buttons = [
            (TODAY, "daily.today", icons::calendar as Icon),
            (WORKSHOP, "edit.title", icons::pencil),
            (OPEN, "open.title", icons::receive),
            (SETTINGS, "settings.title", icons::settings),
        ];
        for ((action, key, icon), rect) in buttons.into_iter().zip(tools) {
            if action == SETTINGS || games::puzzles().next().is_some() {
                Button::tool(action, rect, tr!(key), icon).draw(canvas);
            }
        }
    }

    fn about(&self) -> About {
        About {
            kind: SceneKind::Title,
            address: Some(Route::Title.address()),
            tune: Some(common::TITLE_TUNE),
            ..About::default()
        }
    }
}

impl Title {
    fn follow_save(&mut self, frame: &Frame) {
        if !Rc::ptr_eq(&self.data, frame.save.data()) || self.today != frame.system.today {
            self.data = Rc::clone(frame.save.data());
            self.today = frame.system.today;
            self.onward = onward(&self.data, self.today);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, index: usize, game: &'static Entry, rect: Rect) {
        const RADIUS: f32 = 20.0;
        let (theme, progress) = (canvas.theme(), self.data.progress(game.id));
        let (name, line, how_far) =
            (game.words("name"), game.words("line"), game.progress_words(progress));
        let label = sentences([name.clone(), line.clone(), how_far.clone()]);
        let look = canvas.area(Area::new(Action::Press("game", index), rect, label));
        let stands = rect.h > rect.w;
        // The pictures light up one after another, which also keeps their cost out of the first frame.
        let shown = ease::smooth((self.age - LIGHTING * (index + 1) as f32 / 4.0) / LIGHTING);
        canvas.with(look.layer(rect), |canvas| {
            let fill = theme.panel.lighter(0.06 * look.lit());
            face(canvas, rect, RADIUS, theme.panel, look);
            canvas.rect(rect.inset(1.5), RADIUS - 1.5, fill);
            canvas.focus_ring(rect, RADIUS, look);
            let mut words = rect.inset(7.0);
            let picture =
                if stands { words.cut_top(words.h - 142.0) } else { words.cut_left(words.h * 1.1) };
            if shown > 0.0 {
                draw_picture(canvas, game, None, picture, fill, shown);
            }

            let mut words =
                words.inset_xy(10.0, if stands { 8.0 } else { (words.h - 72.0).max(0.0) * 0.2 });
            let large = ease::span(words.h, 70.0, 120.0);
            let title = words.cut_top(ease::mix(23.0, 34.0, large));
            canvas.text(Text::new(&name, title).size(ease::mix(17.0, 23.0, large).round()).left());
            let mut foot = words.cut_bottom(16.0);
            let soft = |text, rect, size| Text::new(text, rect).size(size).color(theme.soft_ink);
            canvas.text(soft(&line, words, ease::mix(12.0, 15.0, large).round()).left().top());
            let count = foot.cut_right(text_width(&how_far) * 12.0 + 10.0);
            if game.is_finished(progress) {
                canvas.icon(icons::star, foot.cut_right(20.0).at(0.8, 0.5), 14.0, theme.star);
            }
            canvas.text(soft(&how_far, count, 12.0).right());
            let track = foot.at_most(foot.w, 6.0);
            let share = game.wins(progress) as f32 / game.campaign_length() as f32;
            canvas.rect(track, 3.0, theme.ground);
            if share > 0.0 {
                canvas.rect(Rect { w: (track.w * share).max(6.0), ..track }, 3.0, theme.accent);
            }
        });
    }
}

/// Slow rings, as from a stone dropped behind the name. They fade in, as the pictures do.
fn draw_backdrop(canvas: &mut Canvas, shown: f32) {
    if shown < 0.01 {
        return;
    }
    let (screen, time) = (canvas.bounds(), canvas.sway_time());
    let (center, reach) = (screen.at(0.5, 0.1), screen.size().length() * 0.8);
    canvas.glow(center, reach * 0.7, Color::hex(0x4A3F8F).alpha(0.55 * shown));
    for ring in 0..5 {
        let spread = (time / 26.0 + ring as f32 / 5.0).fract();
        canvas.arc(
            center,
            40.0 + reach * spread,
            0.0..TAU,
            1.5,
            Color::hex(0x9A8FE8).alpha(0.16 * shown * ease::hump(spread)),
        );
    }
}

/// The name as a Newton's cradle: a ball knocks one end, and the knock runs through to the other.
fn draw_name(canvas: &mut Canvas, rect: Rect) {
    const PASSING: f32 = 0.16;
    canvas.toast_slot(rect);
    let theme = canvas.theme();
    let size = (rect.h * 0.72).min(rect.w / (text_width(NAME) + 2.4)).min(84.0);
    let (center, half, radius) = (rect.center(), text_width(NAME) * size / 2.0, size * 0.2);
    let phase = (canvas.sway_time() / SWING * 2.0) % 2.0;
    let (side, beat) = (if phase < 1.0 { 1.0 } else { -1.0 }, phase.fract());
    for end in [-1.0, 1.0] {
        let swing =
            if end == side { ease::hump(ease::span(beat, PASSING, 1.0)) * 0.5 } else { 0.0 };
        let pivot = center + vec2(end * (half + radius * 1.6), -size * 1.5);
        let ball = pivot + Vec2::from_angle(-end * swing).rotate(Vec2::Y * size * 1.62);
        canvas.line(pivot, ball, 1.5, theme.soft_ink.alpha(0.0).down_to(theme.soft_ink.alpha(0.7)));
        canvas.glow(ball, radius * 3.0, theme.accent.alpha(0.22));
        canvas.circle(ball, radius, theme.accent.lighter(0.35).down_to(Color::hex(0xF2913D)));
    }
    let mut x = -half;
    for (at, letter) in NAME.char_indices() {
        let letter = &NAME[at..at + letter.len_utf8()];
        let middle = x + text_width(letter) * size / 2.0;
        x += text_width(letter) * size;
        let reached = PASSING * (0.5 + side * middle / half / 2.0);
        let jolt = ease::hump(ease::span(beat, reached, reached + 0.2));
        let place = center + vec2(middle, -size * 0.09 * jolt);
        canvas.text(Text::at(letter, place, size).color(theme.ink.mix(theme.accent, jolt)));
    }
}
