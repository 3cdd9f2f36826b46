//! The command line: a file for each command.

mod camera;
mod check;
mod export;
mod generate;
mod link;
mod play;
mod progress;
mod replay;
mod solve;
mod target;
mod tour;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::games;
use crate::level::plain;

/// Five small games about one small act with large consequences. With no command, opens the title
/// screen.
#[derive(Parser)]
#[command(name = "knock-on", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a game's level select, or one level
    Play(play::Arguments),
    /// Play moves and print the position
    Replay(replay::Arguments),
    /// Search for a win in one level, each level of a file, or every shipped level
    Solve(solve::Arguments),
    /// Prove levels against their game's gates
    Check(check::Arguments),
    /// Print shipped levels as a level file
    Export(export::Arguments),
    /// Print the address that holds a level, a line for each
    Link(link::Arguments),
    /// Print a new pack of levels
    Generate(generate::Arguments),
    /// Play scripted input on a fixed clock, for pictures and checks; the save is left alone
    Tour(tour::Arguments),
}

/// Why a command stopped short.
enum Failure {
    /// A level failed `check`, which has already said why.
    Gates,
    /// A wrong call, a bad file or a refused move.
    Refused(String),
    /// Whoever was reading has had enough.
    ClosedPipe,
}

impl<E: Display> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Refused(error.to_string())
    }
}

/// Runs the program, as the `knock-on` binary does.
pub fn run() -> ExitCode {
    games::load_strings();
    let result = match Arguments::parse().command {
        None => play::title(),
        Some(Command::Play(arguments)) => play::run(arguments),
        Some(Command::Tour(arguments)) => tour::run(arguments),
        Some(Command::Replay(arguments)) => games::run(&arguments, arguments.game),
        Some(Command::Solve(arguments)) => games::run(&arguments, arguments.game),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Export(arguments)) => games::run(&arguments, arguments.game),
        Some(Command::Link(arguments)) => games::run(&arguments, arguments.game),
        Some(Command::Generate(arguments)) => games::run(&arguments, arguments.game),
    };
    match result {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Gates) => ExitCode::from(1),
        Err(Failure::Refused(message)) => {
            complain("error", &message);
            ExitCode::from(2)
        }
    }
}

fn print_line(line: &str) -> Result<(), Failure> {
    writeln!(io::stdout(), "{line}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Refused(format!("can't write the output: {error}")),
    })
}

fn complain(kind: &str, message: &str) {
    // With stderr closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{kind}: {}", plain(message));
}
