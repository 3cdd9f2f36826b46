//! Tables as text. A cell is a word of marks, and a digit after a mark is its pair or its group.

use super::bits::{Bits, Cells};
use super::flick::{ASLEEP, GREEN, HYPNO, LIFTER, State};
use super::level::Level;
use super::level::List::*;
use crate::puzzle::{Cell, Grid};

/// A tunnel's mouth that has yet to be drawn.
const UNSET: Cell = Cell::new(-1, -1);

impl Level {
    /// Reads a table drawn as rows split by `|`, and checks it as a level file is checked.
    ///
    /// A cell is `.` or a word of marks, such as `Mo`: `M` monster (`Z` asleep, `G` green, `H`
    /// hypno, `P` powerlifter), `o` target, `#` wall, `^` spikes, `*` ice, `~` slime, `%` spring,
    /// `C` crate. Last may come `t` tunnel, `b` button, or `B` or `_` (sunken) brick, with 0 to 7.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn from_sketch(drawing: &str) -> Result<Self, crate::LevelError> {
        let refuse = |cause: &str| Err(crate::LevelError::new("sketch", cause));
        let widths: Vec<_> = drawing.split('|').map(|row| row.split_whitespace().count()).collect();
        let fits =
            |side: usize| side.try_into().is_ok_and(|side| super::level::SIDES.contains(&side));
        if !fits(widths.len()) || !fits(widths[0]) || widths.iter().any(|&cols| cols != widths[0]) {
            return refuse("expected 3 to 12 equal rows of 3 to 12 cells");
        }
        for word in drawing.split('|').flat_map(str::split_whitespace) {
            let ([marks @ .., b't' | b'b' | b'B' | b'_', b'0'..=b'7'] | marks) = word.as_bytes();
            if !marks.iter().all(|mark| b".MZGHPo#^*~%C".contains(mark)) {
                return refuse(&format!("{word} is not a cell"));
            }
        }
        let mouths = |pair| drawing.matches(&format!("t{pair}")).count();
        if let Some(pair) = (0..8).find(|&pair| ![0, 2].contains(&mouths(pair))) {
            return refuse(&format!("t{pair} must have two mouths"));
        }
        let mut level = Self::sketch(drawing);
        level.tunnels.retain(|&mouths| mouths != [UNSET; 2]);
        Self::from_json(&level.to_json())
    }

    /// As [`from_sketch`](Self::from_sketch), for a drawing that is trusted, and may be no level.
    pub(super) fn sketch(drawing: &str) -> Self {
        let rows = || drawing.split('|').map(str::split_whitespace);
        let cols = rows().map(Iterator::count).max().unwrap_or(0);
        let mut level = Self::bare(Grid::new(cols as i32, rows().count() as i32));
        for (row, y) in rows().zip(0..) {
            row.zip(0..).for_each(|(word, x)| level.put(Cell::new(x, y), word));
        }
        level
    }

    /// Adds whatever `word` draws to a cell.
    pub(super) fn put(&mut self, cell: Cell, word: &str) {
        let only = self.only(cell);
        let add = |set: &mut Cells| *set = *set | only;
        let number = word.bytes().find(u8::is_ascii_digit).map_or(0, |d| usize::from(d - b'0'));
        for mark in word.chars() {
            let lists: &[_] = match mark {
                'M' => &[Monsters],
                'Z' => &[Monsters, Sleepers],
                'G' => &[Monsters, Green],
                'H' => &[Monsters, Hypno],
                'P' => &[Monsters, Powerlifters],
                'o' => &[Targets],
                '#' => &[Walls],
                '^' => &[Spikes],
                '*' => &[Ice],
                '~' => &[Slime],
                '%' => &[Springs],
                'C' => &[Crates],
                '_' => &[BricksDown],
                _ => &[],
            };
            lists.iter().for_each(|&list| add(&mut self[list]));
            match mark {
                'b' => add(&mut self.buttons[number]),
                'B' | '_' => add(&mut self.bricks[number]),
                't' => self.put_mouth(cell, number),
                _ => {}
            }
        }
    }

    fn put_mouth(&mut self, cell: Cell, pair: usize) {
        self.tunnels.resize(self.tunnels.len().max(pair + 1), [UNSET; 2]);
        let mouths = &mut self.tunnels[pair];
        mouths[usize::from(mouths[0] != UNSET)] = cell;
    }

    /// The word that draws a cell as it stands.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub(super) fn word(&self, state: &State<Cells>, cell: Cell) -> String {
        let only = self.only(cell);
        let kinds = state.kinds;
        let plain = state.monsters & !super::level::union(&kinds);
        let marks = [
            (plain, 'M'),
            (kinds[ASLEEP], 'Z'),
            (kinds[GREEN], 'G'),
            (kinds[HYPNO], 'H'),
            (kinds[LIFTER], 'P'),
            (state.crates, 'C'),
            (self[Walls], '#'),
            (self[Spikes], '^'),
            (state.ice, '*'),
            (self[Springs], '%'),
            (state.slime, '~'),
            (self[Targets], 'o'),
        ];
        let mut word: String =
            marks.iter().filter(|(set, _)| set.meets(only)).map(|&(_, mark)| mark).collect();
        let group = |groups: &[Cells]| groups.iter().position(|group| group.meets(only));
        let numbered = [
            ('t', self.tunnels.iter().position(|mouths| mouths.contains(&cell))),
            ('b', group(&self.buttons)),
            (if state.sunken.meets(only) { '_' } else { 'B' }, group(&self.bricks)),
        ];
        word.extend(numbered.iter().filter_map(|&(mark, n)| Some(format!("{mark}{}", n?))));
        if word.is_empty() { ".".into() } else { word }
    }
}
