//! The catalogue. Nothing else matches on which game it is.

pub(crate) mod commands;

use commands::Commands;

/// Declares each game's module, and lists its commands.
macro_rules! catalogue {
    ($($game:ident),* $(,)?) => {
        pub(crate) static COMMANDS: &[(&str, &dyn Commands)] =
            &[$((stringify!($game), &$game::COMMANDS)),*];
    };
}

pub mod bloom;

catalogue![bloom];
