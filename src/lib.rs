//! Five small games about one small act with large consequences.
#![allow(dead_code)]

mod basics;
mod cli;
mod games;
mod level;
mod platform;
mod puzzle;
#[cfg(test)]
mod testing;

pub use basics::{Direction, Status};
pub use cli::run;
pub use games::bloom;
pub use level::LevelError;
pub use puzzle::{Answer, BadMove, Cell, Puzzle, Refusal, Search, Turn};
