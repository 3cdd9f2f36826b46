//! Frost Flowers: plant one to three seeds, and frost grows by the Ulam–Warburton rule.
//!
//! ```
//! use knock_on::{Cell, Puzzle, Status, frost::Level};
//!
//! let level = Level::from_json(r#"{"cols": 5, "rows": 5, "seeds": 1, "stars": [[2, 2]]}"#)?;
//! let turn = level.play(&level.start(), Cell::new(2, 4))?;
//! assert_eq!(level.status(turn.position()), Status::Won);
//!
//! let census = level.census();
//! assert_eq!((census.wins(), census.placements()), (Some(16), 24));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bands;
mod bits;
mod daily;
mod entry;
mod gates;
mod generate;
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

pub use level::{Level, Thing};
pub use rules::{Position, Step};
pub use solve::Census;

use super::commands::CommandsOf;

pub(crate) const ENTRY: entry::Frost = entry::Frost;
pub(crate) const COMMANDS: CommandsOf<Level> = CommandsOf::NEW;
#[cfg(test)]
pub(crate) const PLAYTHROUGH: fn(&mut crate::kit::Robot) = tests::play::win_everything;
