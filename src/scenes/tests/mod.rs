//! The real scenes, played with no window. The helpers here serve every game's tests too.

mod campaign;
mod layout;
mod monkey;
mod shell;
mod strings;

pub(crate) use campaign::{win_campaign, win_puzzle_campaign};
use glam::vec2;
pub(crate) use layout::assert_laid_out;

use super::Start;
use crate::kit::Robot;
use crate::platform::{Event, FileRole, Memory, Surroundings};
use crate::puzzle::Cell;
use crate::save::Progress;

/// A player at the title screen, whose save is in `memory`.
pub(crate) fn player_with(memory: &Memory, width: f32, height: f32) -> Robot {
    let around = Surroundings {
        pixels: vec2(width, height),
        ratio: 1.0,
        today: 20_800,
        ..Surroundings::default()
    };
    Robot::new(super::stage(Box::new(memory.clone()), Start::default()), around)
}

/// A new player, who has done `steps`.
pub(crate) fn player(steps: &str) -> Robot {
    let mut robot = player_with(&Memory::default(), 1280.0, 720.0);
    robot.run(steps);
    robot
}

impl Robot {
    /// Does a tour's steps, written with spaces between them, and `_` for a space within one.
    #[track_caller]
    pub(crate) fn run(&mut self, steps: &str) -> &mut Self {
        for step in steps.split_whitespace() {
            if let Err(why) = self.step(&step.replace('_', " ")) {
                panic!("{step}: {why}");
            }
        }
        self
    }

    /// Drops a level file on the window.
    pub(crate) fn drop_file(&mut self, text: &str) -> &mut Self {
        self.send(&[Event::File {
            role: FileRole::Dropped,
            name: "level.json".into(),
            bytes: Ok(text.into()),
        }]);
        self.run("settle")
    }

    pub(crate) fn progress(&self, game: &str) -> &Progress {
        self.stage.save.document().progress(game)
    }

    /// Whether the top screen has some text that holds `words`.
    pub(crate) fn shows(&self, words: &str) -> bool {
        self.stage.recording().texts.iter().any(|text| text.words.contains(words))
    }

    /// Asks for a hint, and gives what is said of it.
    pub(crate) fn hint(&mut self) -> String {
        self.speech.clear();
        self.run("key:h");
        assert!((0..5000).any(|_| !self.run("wait:0.02").speech.is_empty()));
        self.speech.clone()
    }

    /// Asks for a hint, and gives the cells that its words name. If there are none, it says to undo.
    pub(crate) fn hinted_cells(&mut self) -> Vec<Cell> {
        let hint = self.hint();
        let numbers: Vec<i32> =
            hint.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
        numbers.as_chunks().0.iter().map(|[column, row]| Cell::new(column - 1, row - 1)).collect()
    }
}
