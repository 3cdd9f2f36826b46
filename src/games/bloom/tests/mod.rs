mod gates;
mod properties;
mod reader;
mod rules;

use super::level::{CELLS, Goal, GoalKind, Level, TRAY};
use crate::level::Header;
use crate::puzzle::{Cell, Claims};

/// A tray drawn as rows split by `|`. A cell is `energy/capacity`, then `>2` for a charge goal or
/// `*` for a bloom goal. `#`, and whatever isn't drawn, is blocked.
fn tray(budget: u8, drawing: &str) -> Level {
    let mut level = Level {
        header: Header::default(),
        claims: Claims::default(),
        act: None,
        budget,
        kind: if drawing.contains('*') { GoalKind::Bloom } else { GoalKind::Charge },
        goals: Vec::new(),
        capacity: [0; CELLS],
        energy: [0; CELLS],
    };
    for (y, row) in drawing.split('|').enumerate() {
        for (x, word) in row.split_whitespace().enumerate().filter(|&(_, word)| word != "#") {
            let cell = Cell::new(x as i32, y as i32);
            let digit = |at: usize| word.as_bytes().get(at).map_or(0, |byte| byte - b'0');
            level.energy[TRAY.index(cell)] = digit(0);
            level.capacity[TRAY.index(cell)] = digit(2);
            if word.len() > 3 {
                level.goals.push(Goal { cell, target: digit(4) });
            }
        }
    }
    level
}
