//! Signal Bloom: chain reactions on a 6×6 tray.
//!
//! ```
//! use knock_on::{Puzzle, Search, Status, bloom::Level};
//!
//! let level = &Level::shipped()[0];
//! let mut position = level.start();
//! for &cell in level.hint(&position).finish().solution().unwrap() {
//!     position = level.play(&position, cell)?.position().clone();
//! }
//! assert_eq!(level.status(&position), Status::Won);
//! # Ok::<(), knock_on::Refusal>(())
//! ```

mod entry;
mod gates;
mod level;
mod report;
mod rules;
mod select;
mod solve;
mod sound;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use level::Level;
pub use rules::{Position, Wave};

use super::commands::CommandsOf;

pub(crate) const ENTRY: entry::Bloom = entry::Bloom;
pub(crate) const COMMANDS: CommandsOf<Level> = CommandsOf::NEW;
#[cfg(test)]
pub(crate) const PLAYTHROUGH: fn(&mut crate::kit::Robot) = tests::play::win_everything;
