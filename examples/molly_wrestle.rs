//! The wrestle and the snap. Hold Space on a mote, bring it to an opposite, and push the second onto
//! the first. Heat (Q) parts them again, and the pause button or P opens the sliders.

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use knock_on::kit::{
    self, About, Action, Canvas, Color, Frame, Game, Rect, Scene, Text, Transition, vec2,
};
use knock_on::molly::{Knob, Play, Room};

const ROOM: &str = r#"{"start": [620, 400], "exit": [1140, 400],
    "hollows": [[[450, 400, 290], [790, 400, 290]], [[950, 400, 90], [1150, 400, 64]]],
    "motes": [{"at": [420, 300], "charge": 1}, {"at": [620, 200], "charge": -1},
        {"at": [820, 300], "charge": 1}, {"at": [820, 500], "charge": -1},
        {"at": [620, 600], "charge": 1}, {"at": [420, 500], "charge": -1}]}"#;

/// Each slider's name, its knob, and the value at its right-hand end.
const SLIDERS: [(&str, Knob, f32); 3] = [
    ("Seconds of effort", Knob::Effort, 2.0),
    ("Bucking, px/s²", Knob::Buck, 30_000.0),
    ("Seconds frozen", Knob::Freeze, 0.25),
];

struct Wrestling(Rc<RefCell<Play>>);

impl Scene for Wrestling {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        self.0.borrow_mut().update(frame);
        if frame.has(Action::Menu) {
            return Transition::Push(Box::new(Tuning(Rc::clone(&self.0))));
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.borrow().draw(canvas);
    }
}

/// The sliders have a screen of their own, because on it the arrows move them and not Molly.
struct Tuning(Rc<RefCell<Play>>);

impl Scene for Tuning {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        for (name, knob, most) in SLIDERS {
            for &action in frame.actions() {
                if let Action::Slide(slid, share) = action
                    && slid == name
                {
                    self.0.borrow_mut().set_knob(knob, share * most);
                }
            }
        }
        let is_done = frame.has(Action::Back) || frame.has(Action::Menu);
        if is_done { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let middle = canvas.bounds().center();
        let row = |n: f32| Rect::around(middle + vec2(0.0, 44.0 * n - 144.0), vec2(320.0, 44.0));
        canvas.rect(Rect::around(middle, vec2(352.0, 352.0)), 24.0, Color::hex(0x111A33));
        for (n, (name, knob, most)) in SLIDERS.into_iter().enumerate() {
            let value = self.0.borrow().knob(knob);
            canvas.text(Text::new(&format!("{name}: {value:.2}"), row(2.0 * n as f32)));
            canvas.slider(name, row(2.0 * n as f32 + 1.0), name, value / most);
        }
        canvas.button(Action::Back, row(6.4), "Try It");
    }

    fn about(&self) -> About {
        About::overlay()
    }
}

fn main() -> ExitCode {
    let room = Room::from_json(ROOM).expect("the room above is sound");
    kit::run("The wrestle", Wrestling(Rc::new(RefCell::new(Play::new(&room)))))
}
