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

mod edit;
mod entity;
mod entry;
#[cfg(not(target_arch = "wasm32"))]
mod gates;
mod generate;
mod grade;
mod groups;
mod level;
mod music;
mod palette;
#[cfg(not(target_arch = "wasm32"))]
mod report;
mod rules;
mod select;
mod sketch;
mod solve;
mod sound;
mod stretch;
mod study;
#[cfg(test)]
pub(crate) mod tests;
mod trace;
mod view;
mod words;

pub use entity::{Hue, Ray};
pub(crate) use entry::ENTRY;
pub use level::Level;
pub use rules::{Move, Position};
pub use sketch::KEY;
pub use trace::{Mishap, Trace};
