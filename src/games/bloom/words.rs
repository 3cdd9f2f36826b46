//! Signal Bloom in words.

use super::level::{GoalKind, Level, TRAY};
use super::rules::Position;
use super::view::THEME;
use crate::Status;
use crate::kit::strings::{listed, sentences};
use crate::kit::{Device, tr};
use crate::puzzle::{Award, Cell, Played, Table, Verdict, Words, place};
use crate::save::{Progress, Score};

impl Level {
    fn contents(&self, at: &Position, cell: Cell) -> String {
        if self.capacity(cell) == 0 {
            return tr!("bloom.cell.stone");
        }
        let mut parts =
            vec![tr!("bloom.cell.flower", n = at.energy(cell), of = self.capacity(cell))];
        if let Some(goal) = self.goal_at(cell) {
            parts.push(match self.kind {
                GoalKind::Charge => tr!("bloom.cell.charge", n = goal.target),
                GoalKind::Bloom => tr!("bloom.cell.bloom"),
            });
            parts.extend(self.is_met(goal, &at.garden).then(|| tr!("bloom.cell.met")));
        }
        listed(parts)
    }

    fn goals_met(&self, at: &Position) -> usize {
        self.goals.iter().filter(|&&goal| self.is_met(goal, &at.garden)).count()
    }
}

impl Words for Level {
    fn goal(&self) -> String {
        tr!(if self.kind == GoalKind::Charge { "bloom.goal.charge" } else { "bloom.goal.bloom" })
    }

    fn describe_cell(table: &Table<Self>, cell: Cell) -> String {
        listed([place(cell), table.level.contents(table.position, cell)])
    }

    fn describe_move(table: &Table<Self>, played: &Played<Self>) -> String {
        let Table { level, position, .. } = table;
        sentences([
            match played.events.iter().map(|wave| wave.bloomed.count_ones()).sum::<u32>() {
                0 => tr!("bloom.fed", what = level.contents(position, played.step)),
                blooms => tr!("bloom.cascade", n = blooms),
            },
            tr!("bloom.goals-met", n = level.goals_met(position), of = level.goals.len()),
            tr!("board.stat", name = tr!("bloom.moves-left"), n = level.moves_left(position)),
        ])
    }

    fn describe_board(table: &Table<Self>) -> String {
        sentences((0..TRAY.rows).map(|y| {
            let cells: Vec<_> = (0..TRAY.cols)
                .map(|x| table.level.contents(table.position, Cell::new(x, y)))
                .collect();
            tr!("bloom.row", n = y + 1, cells = cells.join("; "))
        }))
    }

    fn describe_hint(_: &Table<Self>, cell: Cell) -> String {
        tr!("bloom.hint", place = place(cell))
    }

    fn instruction(_: &Table<Self>, _: Cell, _: Device) -> String {
        tr!("bloom.hint.shown")
    }

    fn verdict(table: &Table<Self>, _: &Progress) -> Verdict {
        let Table { level, position, .. } = table;
        if table.status == Status::Lost {
            let words = tr!("bloom.lost.words", n = level.goals.len() - level.goals_met(position));
            return Verdict { title: tr!("bloom.lost"), words, ..Verdict::default() };
        }
        let stars = level.stars_in_reach(position);
        let better =
            (stars < 3 && level.budget > 2).then(|| tr!("bloom.won.better", n = level.budget - 2));
        Verdict {
            title: tr!(&format!("bloom.won.{stars}")),
            awards: Award::stars(stars, THEME.star),
            words: sentences([tr!("bloom.won.words", n = table.moves), better.unwrap_or_default()]),
        }
    }

    fn score(table: &Table<Self>) -> Score {
        Score::new(table.level.stars_in_reach(table.position), false)
    }
}
