//! Tables as text. A cell is a word of marks, and a digit after a mark is its pair or its group.

use super::bits::{Bits, Cells};
use super::flick::{ASLEEP, GREEN, HYPNO, LIFTER, State};
use super::level::Level;
use super::level::List::*;
use crate::puzzle::{Cell, Grid};

pub(super) const LEGEND: &str = "M monster (Z asleep, G green, H hypno, P powerlifter), o target, \
    # wall, ^ spikes, * ice, ~ slime,\n% spring, C crate, t0 tunnel, b0 button, B0 raised brick, \
    _0 sunken brick";

impl Level {
    /// A table drawn as rows split by `|`. See [`LEGEND`]; `.` is an empty cell.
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
        const UNSET: Cell = Cell::new(-1, -1);
        self.tunnels.resize(self.tunnels.len().max(pair + 1), [UNSET; 2]);
        let mouths = &mut self.tunnels[pair];
        mouths[usize::from(mouths[0] != UNSET)] = cell;
    }

    /// The word that draws a cell as it stands.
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
