//! Five small games about one small act with large consequences.
//!
//! This is the library under the `knock-on` program. Its public face is what the examples and
//! benchmarks use, and it is kept stable:
//!
//! - [`kit`]: the scene stack, drawing and input, for a game of your own.
//! - [`Puzzle`] and [`Search`]: the shape of a turn-based game's rules and of its solver.
//! - [`puzzle`] and [`run_puzzle`]: all else that a puzzle of your own needs, and gets.
//! - A module for each game, with its levels and rules, and [`try_level`] to play one.

mod basics;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod games;
mod job;
pub mod kit;
mod level;
mod platform;
pub mod puzzle;
mod save;
mod scenes;
mod strings;
#[cfg(test)]
mod testing;

pub use basics::{BadMove, Direction, Status};
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
pub use games::{beams, bloom, frost, jelly, molly};
pub use level::LevelError;
pub use puzzle::{Answer, Cell, Puzzle, Refusal, Search, Turn};
pub use scenes::{run_puzzle, try_level};

/// Runs the program, as the page does.
#[cfg(target_arch = "wasm32")]
pub fn run() -> std::process::ExitCode {
    let stage = scenes::stage(platform::storage(platform::APP), scenes::Start::default());
    kit::window::exit_code(kit::window::play(scenes::NAME, kit::window::USUAL_SIZE, None, stage))
}
