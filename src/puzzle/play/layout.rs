//! Where the HUD goes, so as to leave the board as much of the screen as it can have.

use crate::kit::{Frame, GAP, Rect, TARGET, ease};

pub(super) struct Layout {
    pub(super) is_upright: bool,
    pub(super) back: Rect,
    pub(super) sound: Rect,
    pub(super) menu: Rect,
    pub(super) title: Rect,
    pub(super) goal: Rect,
    pub(super) stats: Rect,
    /// How much the title, goal and stats show. A small screen gives their room to the panel.
    pub(super) info_shown: f32,
    pub(super) tip: Rect,
    pub(super) board: Rect,
    pub(super) tools: Rect,
    /// The room for the panel of a win, which takes the tools' place.
    pub(super) panel: Rect,
    /// The room for the panel of a loss. It leaves the tools where they are, so that Undo is
    /// still under the finger after its first press.
    pub(super) loss: Rect,
    /// Room that nothing ever uses, on a large screen.
    pub(super) margin: Option<Rect>,
}

impl Layout {
    /// `win` and `loss` are how far each one's panel has come in, from 0 to 1. Upright, the board
    /// takes the tip's strip to make up for it, unless the level `has_tip`.
    pub(super) fn new(screen: Rect, [win, loss]: [f32; 2], has_tip: bool) -> Self {
        if screen.w < screen.h * 1.25 {
            Self::upright(screen, win.max(loss), has_tip)
        } else {
            Self::wide(screen, win)
        }
    }

    fn upright(screen: Rect, room: f32, has_tip: bool) -> Self {
        const PANEL: f32 = 172.0;
        let mut rest = screen.inset(GAP);
        let narrow = |rect: Rect| rect.at_most(560.0, rect.h);
        let mut header = rest.cut_top(TARGET);
        let (back, menu) = (header.cut_left(TARGET), header.cut_right(TARGET));
        header.cut_right(GAP);
        let sound = header.cut_right(TARGET);
        rest.cut_top(GAP / 2.0);
        let goal = narrow(rest.cut_top(36.0)).inset_xy(GAP, 0.0);
        let panel = narrow(rest).cut_bottom(PANEL);
        // Spare height goes half to the HUD, which keeps the tools near the thumbs and the board.
        let spare = (rest.h - rest.w - 180.0).clamp(0.0, 120.0);
        let mut foot = narrow(rest.cut_bottom(ease::mix(132.0 + spare * 0.4, PANEL + GAP, room)));
        let tools = foot.cut_bottom(60.0 + spare * 0.1);
        let tip = narrow(rest).cut_top(44.0 + spare * 0.2);
        rest.cut_top(tip.h * if has_tip { 1.0 } else { 1.0 - room });
        let (title, stats) = (header.inset_xy(GAP + 2.0, 0.0), foot.at_most(foot.w, 56.0));
        let board = rest.inset_xy(-GAP / 2.0, 0.0);
        Self {
            is_upright: true,
            back,
            sound,
            menu,
            title,
            goal,
            stats,
            info_shown: 1.0,
            tip,
            board,
            tools,
            panel,
            loss: Rect { h: tools.y - GAP - panel.y, ..panel },
            margin: None,
        }
    }

    fn wide(screen: Rect, room: f32) -> Self {
        let roomy = ease::span(screen.h, 360.0, 720.0);
        let mut rest = screen.inset_xy(ease::mix(GAP, 36.0, roomy), ease::mix(GAP, 20.0, roomy));
        rest = rest.at_most(rest.h + 760.0, rest.h);
        let (side, panel_width) =
            ((rest.w * 0.21).clamp(160.0, 250.0), (rest.w * 0.21).clamp(216.0, 250.0));
        let is_tight = rest.w - side - panel_width < rest.h * 0.85;
        let rail = ease::mix(68.0, 92.0, roomy);
        let tools_side = if rest.w - 2.0 * side > rest.h { side } else { rail };

        let panel = { rest }.cut_right(panel_width).at_most(panel_width, 420.0);
        let tools = { rest }.cut_right(tools_side).at_most(rail, ease::mix(280.0, 340.0, roomy));
        let mut info = { rest }.cut_left(side);
        let mut buttons = info.cut_top(TARGET);
        let [back, sound, menu] = [(); 3].map(|()| buttons.cut_left(TARGET + GAP).cut_left(TARGET));
        let mut margin = info;
        info = info.at_most(info.w, ease::mix(290.0, 420.0, roomy));
        margin = margin.cut_top(info.y - margin.y).inset_xy(0.0, GAP);
        let title = info.cut_top(ease::mix(52.0, 84.0, roomy)).inset_xy(0.0, 3.0 * (1.0 - roomy));
        info.cut_top(GAP * roomy);
        let goal = info.cut_top(ease::mix(70.0, 86.0, roomy));
        info.cut_top(6.0);

        let info_shown = if is_tight { 1.0 - room } else { 1.0 };
        rest.cut_right(ease::mix(tools_side, panel_width, room) + GAP);
        let mut tip =
            { rest }.cut_top(ease::mix(42.0, 38.0, roomy)).moved(glam::vec2(0.0, -6.0 * roomy));
        tip.cut_left(side + GAP);
        // Where the board takes the title's room, it passes under the buttons.
        rest.cut_top(ease::mix(TARGET + GAP / 2.0, tip.h - 4.0 * roomy, info_shown));
        rest.cut_left((side + GAP) * info_shown);
        let board = Rect { h: rest.h + 8.0 * roomy, ..rest };
        Self {
            is_upright: false,
            back,
            sound,
            menu,
            title,
            goal,
            stats: info,
            info_shown,
            tip,
            board,
            tools,
            panel,
            loss: Rect { w: goal.w.min(200.0), h: screen.h - GAP - goal.y, ..goal },
            margin: Some(margin).filter(|margin| margin.h >= 56.0),
        }
    }
}

/// Moves `room` toward 1 while something `is_coming` in beside the board, and otherwise toward 0.
pub(crate) fn make_room(room: &mut f32, is_coming: bool, frame: &Frame) {
    let step = frame.dt() * if frame.is_calm() { 20.0 } else { 3.5 };
    *room = (*room + if is_coming { step } else { -step }).clamp(0.0, 1.0);
}
