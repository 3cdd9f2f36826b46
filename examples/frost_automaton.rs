//! The Ulam–Warburton automaton on an open board. Slide through its steps, and watch it fill a
//! diamond at every power of two.

use std::process::ExitCode;

use knock_on::frost::{Level, Step};
use knock_on::kit::{self, Action, Canvas, Color, Frame, Rect, Scene, Text, Transition, vec2};
use knock_on::{Cell, Puzzle};

/// A level must have a star, so one stands in a corner, out of the way.
const OPEN: &str = r#"{"cols": 31, "rows": 31, "seeds": 1, "stars": [[0, 0]]}"#;
const MIDDLE: i32 = 15;
/// The frost touches the edges in this step.
const LAST: usize = 15;

struct Automaton {
    steps: Vec<Step>,
    shown: usize,
}

impl Scene for Automaton {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        for &action in frame.actions() {
            if let Action::Slide(_, share) = action {
                // An arrow moves a slider by a tenth, which is more than one step.
                let by = (share * LAST as f32).round() as isize - self.shown as isize;
                let by = if by.abs() <= 2 { by.signum() } else { by };
                self.shown = self.shown.saturating_add_signed(by);
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.bounds();
        let pitch = (screen.size() - vec2(16.0, 130.0)).min_element() / 31.0;
        let at = |cell: Cell| {
            screen.center() + vec2((cell.x() - MIDDLE) as f32, (cell.y() - MIDDLE) as f32) * pitch
        };
        let mut total = 0;
        for (nth, step) in self.steps[..=self.shown].iter().enumerate() {
            let ice = Color::hex(0x3F6FD8).mix(Color::hex(0x8FE3FF), nth as f32 / LAST as f32);
            for cell in step.frozen() {
                let square = Rect::around(at(cell), vec2(pitch, pitch) * 0.9);
                canvas.rect(
                    square,
                    pitch * 0.25,
                    if nth == self.shown { Color::WHITE } else { ice },
                );
                total += 1;
            }
            for cell in step.choked() {
                canvas.circle(at(cell), pitch * 0.12, Color::hex(0xE89AB4));
            }
        }
        let strip = |y: f32| Rect::around(vec2(screen.center().x, y), vec2(340.0, 44.0));
        canvas.text(Text::new(&format!("Step {}: {total} frozen", self.shown), strip(32.0)));
        canvas.slider(
            "step",
            strip(screen.size().y - 32.0),
            "Step",
            self.shown as f32 / LAST as f32,
        );
    }
}

fn main() -> ExitCode {
    let level = Level::from_json(OPEN).expect("the board above is sound");
    // The rules play the whole growth at once, and hand back its steps as events.
    let turn = level.play(&level.start(), Cell::new(MIDDLE, MIDDLE)).expect("the middle is empty");
    kit::run("The Ulam–Warburton automaton", Automaton { steps: turn.events().to_vec(), shown: 7 })
}
