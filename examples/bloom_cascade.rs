//! A Signal Bloom cascade, one wave at a time. Press a cell, then step through what follows.

use std::collections::VecDeque;
use std::process::ExitCode;

use knock_on::bloom::{Level, Position, Wave};
use knock_on::kit::{self, Action, Canvas, Color, Frame, Rect, Scene, Text, Transition, vec2};
use knock_on::{Cell, Puzzle};

const TRAY: &str = r#"{"moveBudget": 20, "goalType": "bloom", "goalTargets": [{"x": 5, "y": 0}],
    "blocked": [{"x": 4, "y": 0}, {"x": 5, "y": 1}, {"x": 2, "y": 2}],
    "capacities": [[2,2,3,2,0,4], [1,3,2,2,2,0], [2,2,0,1,3,2], [3,1,2,2,2,4], [2,2,4,1,2,2], [2,3,2,2,1,3]],
    "energy":     [[1,1,1,1,0,0], [0,2,1,0,1,0], [1,1,0,0,2,1], [1,0,1,1,1,2], [1,1,2,0,1,1], [0,2,1,1,0,1]]}"#;

struct Stepper {
    level: Level,
    shown: Position,
    /// The waves of the last move that have yet to be shown.
    waves: VecDeque<Wave>,
}

impl Scene for Stepper {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        for &action in frame.actions() {
            match action {
                Action::Press("cell", n) if self.waves.is_empty() => {
                    // The rules play the whole move at once, and hand back its waves as events.
                    if let Ok(turn) = self.level.play(&self.shown, cell(n)) {
                        self.waves = turn.events().iter().cloned().collect();
                        if self.waves.is_empty() {
                            self.shown = turn.position().clone();
                        }
                    }
                }
                Action::Press(..) | Action::Next => {
                    if let Some(wave) = self.waves.pop_front() {
                        self.shown = wave.after().clone();
                    }
                }
                Action::Restart => {
                    self.shown = self.level.start();
                    self.waves = VecDeque::new();
                }
                _ => {}
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let middle = canvas.bounds().center();
        let pitch = canvas.bounds().size().min_element() / 8.5;
        let blooming = self.waves.front().map(Wave::cells).unwrap_or_default();
        for n in (0..36).filter(|&n| self.level.capacity(cell(n)) > 0) {
            let at = middle + (vec2((n % 6) as f32, (n / 6) as f32) - 2.5) * pitch;
            let (capacity, mut energy) = (self.level.capacity(cell(n)), self.shown.energy(cell(n)));
            if blooming.contains(&cell(n)) {
                canvas.circle(at, pitch * 0.52, Color::hex(0xFFC857).blur(12.0));
                energy = capacity;
            }
            let rect = Rect::around(at, vec2(pitch, pitch) * 0.84);
            canvas.button(Action::Press("cell", n), rect, &format!("{energy}/{capacity}"));
        }
        let caption = match self.waves.len() {
            0 => "Press a cell to add 1 energy.".into(),
            left => format!("The glowing cells are full, and bloom next. Waves left: {left}."),
        };
        canvas.text(Text::new(
            &caption,
            Rect::around(middle - vec2(0.0, 3.6 * pitch), vec2(8.0, 1.0) * pitch),
        ));
        for (side, action, label) in
            [(-1.5, Action::Restart, "Reset"), (1.5, Action::Next, "Next wave")]
        {
            canvas.button(
                action,
                Rect::around(middle + vec2(side, 3.6) * pitch, vec2(2.8 * pitch, 44.0)),
                label,
            );
        }
    }
}

fn cell(n: usize) -> Cell {
    Cell::new(n as i32 % 6, n as i32 / 6)
}

fn main() -> ExitCode {
    let level = Level::from_json(TRAY).expect("the tray above is sound");
    kit::run(
        "A cascade, wave by wave",
        Stepper { shown: level.start(), level, waves: VecDeque::new() },
    )
}
