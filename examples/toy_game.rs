//! The scene stack, with a toy game: put out every lamp. A press flips a lamp and its neighbours.
//!
//! `docs/adding-a-game.md` walks through this file.

use std::process::ExitCode;

use knock_on::Status;
use knock_on::kit::{
    self, About, Action, Canvas, Color, Frame, Game, Rect, Scene, Text, Transition, vec2,
};

const GOLD: Color = Color::hex(0xFFC857);

struct Lamps([bool; 5]);

impl Game for Lamps {
    fn update(&mut self, frame: &mut Frame) -> Status {
        for &action in frame.actions() {
            if let Action::Press("lamp", pressed) = action {
                let near = self.0.iter_mut().enumerate().filter(|(n, _)| n.abs_diff(pressed) <= 1);
                near.for_each(|(_, lit)| *lit = !*lit);
            }
        }
        if self.0.contains(&true) { Status::Playing } else { Status::Won }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (n, &lit) in self.0.iter().enumerate() {
            let at = canvas.bounds().center() + vec2(68.0 * (n as f32 - 2.0), 0.0);
            if lit {
                canvas.circle(at, 34.0, GOLD.alpha(0.5).blur(50.0));
                canvas.circle(at, 24.0, Color::WHITE.down_to(GOLD));
            }
            canvas.circle(at, 24.0, GOLD.stroke(2.0));
            let switch = Rect::around(at + vec2(0.0, 70.0), vec2(52.0, 44.0));
            canvas.button(Action::Press("lamp", n), switch, &(n + 1).to_string());
        }
    }
}

/// Holds any game, and opens a scene on top of it when it is won.
struct Playing(Box<dyn Game>);

impl Playing {
    fn new() -> Self {
        Self(Box::new(Lamps([true, false, true, false, true])))
    }
}

impl Scene for Playing {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        match self.0.update(frame) {
            Status::Won => Transition::Push(Box::new(Won)),
            _ if frame.has(Action::Restart) => Transition::Replace(Box::new(Self::new())),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let top = Rect::around(canvas.bounds().at(0.5, 0.2), vec2(340.0, 60.0));
        canvas.text(Text::new("Put out every lamp. R restarts.", top).size(20.0));
        self.0.draw(canvas);
    }
}

struct Won;

impl Scene for Won {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        if frame.has(Action::Restart) {
            return Transition::Reset(vec![Box::new(Playing::new())]);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let button = Rect::around(canvas.bounds().center(), vec2(260.0, 56.0));
        canvas.button(Action::Restart, button, "Lights out! Again?");
    }

    fn about(&self) -> About {
        About::overlay()
    }
}

fn main() -> ExitCode {
    kit::run("Lamps", Playing::new())
}
