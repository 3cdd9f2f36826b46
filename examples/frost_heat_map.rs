//! A heat map of each Frost Flowers level: how many of its winning placements use each dot.

use std::process::ExitCode;

use knock_on::Cell;
use knock_on::frost::{Census, Level, Thing};
use knock_on::kit::{self, Action, Canvas, Color, Frame, Rect, Scene, Text, Transition, vec2};

struct HeatMap {
    index: usize,
    census: Census,
}

impl HeatMap {
    fn new(index: usize) -> Self {
        // Even three seeds on 11×11 are counted within a frame or so.
        Self { index, census: Level::shipped()[index].census() }
    }
}

impl Scene for HeatMap {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        for &action in frame.actions() {
            if let Action::Press(_, ahead) = action {
                *self = Self::new((self.index + ahead) % Level::shipped().len());
            }
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (screen, level) = (canvas.bounds(), &Level::shipped()[self.index]);
        let (cols, rows) = level.size();
        let size = vec2(cols as f32, rows as f32);
        let pitch = ((screen.size() - vec2(16.0, 140.0)) / size).min_element();
        let cells = || (0..cols * rows).map(|n| Cell::new(n % cols, n / cols));
        let most = cells().map(|cell| self.census.wins_through(cell)).fold(1, u64::max);
        for cell in cells() {
            let at = screen.center()
                + (vec2(cell.x() as f32, cell.y() as f32) - (size - 1.0) / 2.0) * pitch;
            let (square, wins) =
                (Rect::around(at, vec2(pitch, pitch) * 0.94), self.census.wins_through(cell));
            let heat = Color::hex(0x25508F).mix(Color::hex(0xC2368C), wins as f32 / most as f32);
            let (fill, label) = match level.thing(cell) {
                Some(Thing::Star) => (Color::hex(0x6E5A14), "*".into()),
                Some(Thing::Stone) => (Color::hex(0x4A4F60), "#".into()),
                Some(Thing::Ember) => (Color::hex(0x8F3410), "!".into()),
                _ if wins == 0 => (Color::hex(0x20244A), String::new()),
                _ => (heat, wins.to_string()),
            };
            canvas.rect(square, pitch * 0.15, fill);
            canvas.text(Text::new(&label, square).size(pitch * 0.4));
        }

        let (wins, all) = (self.census.wins().unwrap_or_default(), self.census.placements());
        let caption = format!(
            "Level {}: {wins} of {all} placements win\n* star   # stone   ! ember",
            self.index + 1
        );
        canvas.text(Text::new(&caption, Rect::new(0.0, 8.0, screen.size().x, 54.0)));
        let count = Level::shipped().len();
        for (side, ahead, label) in
            [(-1.5, count - 10, "-10"), (-0.5, count - 1, "-1"), (0.5, 1, "+1"), (1.5, 10, "+10")]
        {
            let at = screen.at(0.5, 1.0) + vec2(side * 84.0, -34.0);
            canvas.button(Action::Press("level", ahead), Rect::around(at, vec2(76.0, 44.0)), label);
        }
    }
}

fn main() -> ExitCode {
    kit::run("Where the winning seeds go", HeatMap::new(49))
}
