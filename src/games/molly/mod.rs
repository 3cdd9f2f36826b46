//! Molly Cool: a speck in a trembling fluid, who can't shift a door but can alter a charge.
//!
//! ```
//! use knock_on::molly::{Input, Room, World};
//!
//! let room = r#"{"start": [200, 200], "exit": [600, 200], "hollows": [[[400, 200, 300]]]}"#;
//! let mut world = World::new(&Room::from_json(room)?, 1);
//! world.step(&Input::default());
//! # Ok::<(), knock_on::LevelError>(())
//! ```

mod coach;
mod controls;
mod entry;
mod fingers;
mod gates;
mod level;
mod play;
mod restart;
mod select;
mod sim;
mod sound;
#[cfg(test)]
pub(crate) mod tests;
mod view;

pub use play::Play;
pub use sim::room::Room;
pub use sim::tuning::Knob;
pub use sim::{Input, World};

use super::commands::CommandsOf;

pub(crate) const ENTRY: entry::Molly = entry::Molly;
pub(crate) const COMMANDS: CommandsOf<Room> = CommandsOf::NEW;
#[cfg(test)]
pub(crate) const PLAYTHROUGH: fn(&mut crate::kit::Robot) = tests::play::win_everything;
