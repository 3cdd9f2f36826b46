//! The colours of the menus.

use crate::kit::{Color, Theme};

pub(super) const THEME: Theme = Theme {
    ground: Color::hex(0x0D1326),
    panel: Color::hex(0x232D52),
    ink: Color::hex(0xF2F5FF),
    soft_ink: Color::hex(0xB5C0E6),
    button: Color::hex(0x42528A),
    on_button: Color::hex(0xF2F5FF),
    accent: Color::hex(0x7DEBE0),
    on_accent: Color::hex(0x10162B),
    ring: Color::hex(0xFFFFFF),
    star: Color::hex(0x7DEBE0),
    roundness: 0.0,
};
