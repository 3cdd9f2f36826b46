//! The real scenes, played with no window. The helpers here serve every game's tests too.

mod layout;
mod monkey;
mod shell;
mod strings;

use glam::vec2;
pub(crate) use layout::assert_laid_out;

use super::Start;
use crate::games::{self, Standing};
use crate::kit::Robot;
use crate::level::LevelFile;
use crate::platform::{Event, FileRole, Memory, Surroundings};
use crate::puzzle::{Purpose, PuzzleLevel};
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
}

/// From an empty save, wins each level of a game's campaign through the real scenes, with `win`
/// playing the level at an index. Checks the layout all the way, and that all is then recorded.
pub(crate) fn win_campaign(
    id: &str,
    mut robot: Robot,
    mut win: impl FnMut(&mut Robot, usize),
) -> Robot {
    let game = games::find(id).unwrap();
    robot.run(&format!("click:{} settle key:Enter settle", game.words("name").replace(' ', "_")));
    for index in 0..game.campaign_length() {
        assert_eq!(
            [robot.data("scene"), robot.data("level")],
            ["play".into(), (index + 1).to_string()]
        );
        assert_laid_out(&robot);
        win(&mut robot, index);
        assert!(game.is_won(index, robot.progress(id)), "{id} {} isn't recorded", index + 1);
        if !game.is_real_time() {
            robot.run("wait:0.5");
            assert_eq!(robot.data("status"), "won");
            assert_laid_out(&robot);
            robot.run("key:Enter settle");
        }
    }
    let standing = Standing::new(game, robot.stage.save.document(), robot.around.today);
    assert!((0..game.shelf().count()).all(|index| standing.is_open(index)));
    robot
}

/// [`win_campaign`] for a puzzle, on a phone. `steps` are the input that makes a move from a position.
pub(crate) fn win_puzzle_campaign<P: PuzzleLevel>(
    id: &str,
    steps: impl Fn(&P, &P::Position, P::Move) -> String,
) -> Robot {
    win_campaign(id, player_with(&Memory::default(), 360.0, 640.0), |robot, index| {
        let level = &<P as LevelFile>::campaign()[index];
        let mut position = level.start();
        let searched =
            || level.search(&position, Purpose::Proof).finish().solution().unwrap().to_vec();
        for step in level.claims().solution.clone().unwrap_or_else(searched) {
            robot.run(&steps(level, &position, step)).run("settle");
            position = level.play(&position, step).unwrap().position;
        }
    })
}
