//! Jelly Monsters: flick monsters across a table with no rim, until they are all one blob.
//!
//! ```
//! use knock_on::{Puzzle, Status, jelly::Level};
//!
//! let level = &Level::shipped()[0];
//! let mut position = level.start();
//! for &flick in level.solver().finish().solution().unwrap() {
//!     position = level.play(&position, flick)?.position().clone();
//! }
//! assert_eq!(level.status(&position), Status::Won);
//! # Ok::<(), knock_on::Refusal>(())
//! ```

mod achievements;
mod bits;
mod curriculum;
mod element;
mod entry;
mod feats;
mod flick;
mod gates;
mod generate;
mod level;
mod report;
mod rules;
mod seen;
mod select;
mod sketch;
mod solve;
mod sound;
mod tally;
#[cfg(test)]
mod tests;
mod trophies;
mod view;
mod words;

pub use level::Level;
pub use rules::{Flick, Position, Walk};
use tally::{CHAPTER, Tally};

use super::commands::CommandsOf;

pub(crate) const ENTRY: entry::Jelly = entry::Jelly;
pub(crate) const COMMANDS: CommandsOf<Level> = CommandsOf::NEW;
#[cfg(test)]
pub(crate) const PLAYTHROUGH: fn(&mut crate::kit::Robot) = tests::play::win_everything;
