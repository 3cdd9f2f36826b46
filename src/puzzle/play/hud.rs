//! Everything round the board.

use super::{Layout, panel};
use crate::Status;
use crate::kit::strings::listed;
use crate::kit::{
    Action, Button, Canvas, GAP, Icon, Layer, Rect, Text, ease, icons, text_width, tr,
};
use crate::puzzle::{LevelContext, Stat, Verdict};

/// Words that take the tip's place.
pub(super) enum Notice {
    Help(String),
    Refusal(String),
}

impl Notice {
    fn draw(&self, canvas: &mut Canvas, strip: Rect) {
        let theme = canvas.theme();
        // The accent means "go on" everywhere else, so a refusal doesn't wear it.
        let (words, icon, fill, ink) = match self {
            Self::Help(words) => (words, icons::hint as Icon, theme.accent, theme.on_accent),
            Self::Refusal(words) => (words, icons::close as Icon, theme.ink, theme.ground),
        };
        let mut pill = strip.at_most(text_width(words) * 15.0 + 64.0, 40.0);
        canvas.rect(pill, 14.0 * theme.roundness, fill);
        canvas.icon(icon, pill.cut_left(36.0).at(0.55, 0.5), 18.0, ink);
        pill.cut_right(12.0);
        canvas.text(Text::new(words, pill.inset_xy(0.0, 2.0)).size(15.0).color(ink));
    }
}

/// What the HUD shows in one frame, whichever puzzle it is.
pub(super) struct Hud<'a> {
    pub(super) context: &'a LevelContext,
    pub(super) status: Status,
    pub(super) goal: String,
    pub(super) stats: Vec<Stat>,
    pub(super) tip: Option<String>,
    pub(super) notice: Option<Notice>,
    pub(super) verdict: Option<&'a (Verdict, f32)>,
    /// How far it has made room for the panel of a win, and of a loss.
    pub(super) room: [f32; 2],
    pub(super) is_muted: bool,
    /// Whether Undo, Redo and Restart would each do anything.
    pub(super) can: [bool; 3],
    pub(super) should_undo: bool,
    /// Hint would now give the move.
    pub(super) has_nudged: bool,
}

impl Hud<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let theme = canvas.theme();
        let speaker = if self.is_muted { icons::muted } else { icons::sound };
        for (action, rect, key, icon) in [
            (Action::Back, layout.back, "button.back", icons::back as Icon),
            (Action::Mute, layout.sound, "button.sound", speaker),
            (Action::Menu, layout.menu, "button.menu", icons::menu),
        ] {
            Button::icon(action, rect, tr!(key), icon).unfocusable().draw(canvas);
        }

        let [win, loss] = self.room;
        let lost = self.verdict.filter(|_| self.status == Status::Lost);
        let large = ease::span(layout.title.h, 44.0, 84.0);
        canvas.with(Layer::faded(layout.info_shown), |canvas| {
            let title = self.context.title.words();
            canvas.text(Text::new(&title, layout.title).size(ease::mix(20.0, 27.0, large)).left());
            let goal = Text::new(&self.goal, layout.goal).size(ease::mix(15.0, 18.0, large));
            if layout.is_upright {
                canvas.text(goal);
            } else if lost.is_none() {
                canvas.text(goal.left().top().color(theme.soft_ink));
            }
        });
        let mut stats = layout.stats;
        if let Some((verdict, age)) = lost {
            stats.y = stats.y.max(panel::draw_loss(canvas, layout, verdict, *age).bottom() + GAP);
        }
        let stats_shown = match layout.is_upright {
            true => f32::from(self.verdict.is_none()) * (1.0 - win.max(loss)),
            false => layout.info_shown * f32::from(stats.bottom() <= canvas.bounds().h),
        };
        canvas.with(Layer::faded(stats_shown), |canvas| {
            draw_stats(canvas, &self.stats, stats, layout.is_upright)
        });

        let tip = self.tip.as_ref().filter(|_| self.verdict.is_none() || lost.is_some());
        let is_strip_free = tip.is_none() && self.notice.is_none();
        canvas.toast_slot(match (layout.margin, self.verdict.is_some()) {
            (Some(margin), _) => margin,
            (None, true) if layout.is_upright => layout.goal,
            (None, _) if is_strip_free => layout.tip,
            (None, _) if layout.is_upright => layout.stats,
            (None, _) => layout.title,
        });
        if let Some(notice) = &self.notice {
            notice.draw(canvas, layout.tip);
        } else if let Some(tip) = tip {
            let (size, ink) =
                if layout.tip.w > 560.0 { (19.0, theme.ink) } else { (14.0, theme.soft_ink) };
            canvas.text(Text::new(tip, layout.tip.inset_xy(GAP, 0.0)).size(size).color(ink));
        }

        match self.verdict.filter(|_| lost.is_none()) {
            Some((verdict, age)) => panel::draw_win(canvas, layout, verdict, *age, self.context),
            None => canvas.with(Layer::faded(1.0 - win), |canvas| {
                self.draw_tools(canvas, layout, lost.is_some())
            }),
        }
    }

    /// Once the level `is_lost` the board has no use for the arrows, so these take the focus.
    fn draw_tools(&self, canvas: &mut Canvas, layout: &Layout, is_lost: bool) {
        let [can_undo, can_redo, can_restart] = self.can;
        let hint = if self.has_nudged { "button.hint.more" } else { "button.hint" };
        let tools = [
            (Action::Undo, "button.undo", icons::undo as Icon, can_undo),
            (Action::Redo, "button.redo", icons::redo, can_redo),
            (Action::Restart, "button.restart", icons::restart, can_restart),
            (Action::Hint, hint, icons::hint, true),
        ];
        for ((action, key, icon, is_useful), rect) in
            tools.into_iter().zip(share(layout.tools, 4, layout.is_upright))
        {
            let is_urged = action == Action::Undo && (self.should_undo || is_lost);
            let tool =
                Button::tool(action, rect, tr!(key), icon).dimmed(!is_useful).primary(is_urged);
            let stir = if is_urged && !is_lost { (canvas.sway_time() * 0.6).fract() } else { 1.0 };
            let lift = 5.0 * ease::wobble(stir / 0.4, 2.0).abs() * f32::from(!canvas.is_calm());
            (if is_lost { tool } else { tool.unfocusable() }).lifted(lift).draw(canvas);
        }
    }
}

pub(super) fn in_words(stats: Vec<Stat>) -> String {
    listed(stats.into_iter().map(|stat| match stat {
        Stat::Text { value, label } => tr!("board.stat", name = label, n = value),
        Stat::Awards { awards, label } => {
            tr!("board.stat", name = label, n = awards.iter().filter(|award| award.is_won).count())
        }
        Stat::Badge { label, .. } => label,
    }))
}

/// Equal parts of `rect`, side by side or one above another.
fn share(rect: Rect, count: usize, side_by_side: bool) -> Vec<Rect> {
    if side_by_side { rect.columns(count, GAP).collect() } else { rect.rows(count, GAP).collect() }
}

fn draw_stats(canvas: &mut Canvas, stats: &[Stat], mut room: Rect, is_upright: bool) {
    let theme = canvas.theme();
    let all = if is_upright { room } else { room.cut_top(88.0 * stats.len() as f32) };
    for (stat, rect) in stats.iter().zip(share(all, stats.len(), is_upright)) {
        let rect = Rect { w: if is_upright { rect.w } else { rect.w.min(200.0) }, ..rect };
        canvas.rect(rect, 16.0 * theme.roundness, theme.panel);
        canvas.rect(rect, 16.0 * theme.roundness, theme.ink.alpha(0.1).stroke(1.0));
        let mut figure = rect.inset_xy(6.0, rect.h * 0.07);
        let (Stat::Text { label, .. } | Stat::Awards { label, .. } | Stat::Badge { label, .. }) =
            stat;
        let caption = figure.cut_bottom((figure.h * 0.36).max(15.0));
        canvas.text(
            Text::new(label, caption)
                .size(if rect.h > 64.0 { 14.0 } else { 12.0 })
                .color(theme.soft_ink)
                .top(),
        );
        let row = figure.inset_xy(0.0, figure.h * 0.13);
        match stat {
            Stat::Text { value, .. } => {
                canvas.text(Text::new(value, figure).size((figure.h * 0.8).round()));
            }
            Stat::Awards { awards, .. } => panel::draw_awards(canvas, row, awards, f32::MAX),
            Stat::Badge { award, .. } => panel::draw_awards(canvas, row, &[*award], f32::MAX),
        }
    }
}
