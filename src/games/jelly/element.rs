//! The eight mechanics that the campaign brings in.

use super::bits::Bits;
use super::level::{Level, List, union};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Element {
    Sleepers,
    Ice,
    Slime,
    Hypno,
    Springs,
    Tunnels,
    Buttons,
    Crates,
}

impl Element {
    pub(super) const KEYWORDS: [(&str, Self); 8] = [
        ("sleepers", Self::Sleepers),
        ("ice", Self::Ice),
        ("slime", Self::Slime),
        ("hypno", Self::Hypno),
        ("springs", Self::Springs),
        ("tunnels", Self::Tunnels),
        ("buttons", Self::Buttons),
        ("crates", Self::Crates),
    ];

    pub(super) fn keyword(self) -> &'static str {
        Self::KEYWORDS[self as usize].0
    }
}

impl Level {
    /// The elements that are on the table, in the order in which the campaign teaches them.
    pub(super) fn elements(&self) -> impl Iterator<Item = Element> {
        Element::KEYWORDS.into_iter().map(|(_, element)| element).filter(|element| {
            let cells = match element {
                Element::Sleepers => self[List::Sleepers],
                Element::Ice => self[List::Ice],
                Element::Slime => self[List::Slime] | self[List::Green],
                Element::Hypno => self[List::Hypno],
                Element::Springs => self[List::Springs],
                Element::Tunnels => self.mouths(),
                Element::Buttons => union(&self.buttons) | union(&self.bricks),
                Element::Crates => self[List::Crates] | self[List::Powerlifters],
            };
            !cells.is_empty()
        })
    }
}
