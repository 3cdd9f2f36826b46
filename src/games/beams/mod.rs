//! Crossin' Beams: steer lasers with mirrors, keep the colours apart, and mind the dog.
//!
//! ```
//! use knock_on::{Puzzle, Search, Status, beams::Level};
//!
//! let level = &Level::shipped()[1];
//! let mut position = level.start();
//! for &step in level.hint(&position).finish().solution().unwrap() {
//!     position = level.play(&position, step)?.position().clone();
//! }
//! assert_eq!(level.status(&position), Status::Won);
//! # Ok::<(), knock_on::Refusal>(())
//! ```

mod entity;
mod entry;
mod gates;
mod level;
mod music;
mod report;
mod rules;
mod select;
mod sketch;
mod solve;
mod sound;
#[cfg(test)]
mod tests;
mod trace;
mod view;
mod words;

pub use level::Level;
pub use rules::{Move, Position};
pub use trace::Trace;

use super::commands::CommandsOf;

pub(crate) const ENTRY: entry::Beams = entry::Beams;
pub(crate) const COMMANDS: CommandsOf<Level> = CommandsOf::NEW;
#[cfg(test)]
pub(crate) const PLAYTHROUGH: fn(&mut crate::kit::Robot) = tests::play::win_everything;
