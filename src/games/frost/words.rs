//! Frost Flowers in words, and what a win is worth.

use super::daily::{self, CAMPAIGN, OPENS_AFTER};
use super::level::{Level, Thing};
use super::rules::Position;
use super::view::{self, ICE};
use crate::Status;
use crate::games::date;
use crate::kit::strings::{listed, sentence, sentences};
use crate::kit::{Device, Icon, tr};
use crate::puzzle::{Award, Cell, Opening, Played, Table, Verdict, Words, place};
use crate::save::{Progress, Score};

/// The date whose daily a win counts for. Another day's can be played, but mends no streak.
fn counts_for(opening: &Opening, progress: &Progress) -> Option<i32> {
    let is_timely = |date: &i32| *date == opening.today || progress.dailies_begun.contains(date);
    opening.date.filter(is_timely).filter(|_| opening.key.is_some())
}

/// A sentence about some cells, or nothing if there are none.
pub(super) fn about(key: &str, cells: &[Cell]) -> String {
    let places: Vec<_> = cells.iter().copied().map(place).collect();
    if cells.is_empty() {
        String::new()
    } else {
        tr!(key, n = cells.len(), places = places.join("; "))
    }
}

impl Level {
    /// Its guess rate, as `1 in 85`, unless that is too high to be worth telling.
    pub(super) fn odds(&self) -> Option<String> {
        let (wins, placements) = (self.wins.filter(|&wins| wins > 0)?, self.placements());
        (placements >= 4 * wins)
            .then(|| tr!("frost.odds", n = grouped((placements + wins / 2) / wins)))
    }

    /// What the forecast shows of a seed on `dot`: how many more embers it chokes, and whether one
    /// melts the frost.
    fn foresee(&self, at: &Position, dot: Cell) -> (usize, bool) {
        let [without, with] =
            [&[][..], &[dot]].map(|more| self.forecast([&at.seeds, more].concat()).position);
        let gained = (with.choked & !without.choked).cells().into_iter();
        let embers = gained.filter(|&cell| self.thing(cell) == Some(Thing::Ember)).count();
        (embers, with.touched.count() > 0)
    }

    fn loss(&self, at: &Position) -> (String, String) {
        if at.touched.count() > 0 {
            return (tr!("frost.melted"), tr!("frost.melted.words"));
        }
        let missed = self.missed(at);
        let choked = missed.iter().filter(|&&star| at.choked.has(star)).count();
        let causes = [("frost.missed.choked", choked), ("frost.missed.far", missed.len() - choked)];
        let causes = causes.into_iter().filter(|cause| cause.1 > 0).map(|(key, n)| tr!(key, n = n));
        (tr!("frost.missed", n = missed.len()), sentences(causes))
    }
}

/// With a comma before each three digits.
fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

impl Words for Level {
    fn goal(&self) -> String {
        let has_embers = self.count(Thing::Ember) > 0;
        tr!(if has_embers { "frost.goal.embers" } else { "frost.goal" }, n = self.seeds)
    }

    fn describe_cell(table: &Table<Self>, cell: Cell) -> String {
        let thing = table.level.thing(cell).unwrap_or(Thing::Dot).keyword();
        let what = if table.position.seeds.contains(&cell) { "seed" } else { thing };
        let ahead = match (what == "dot").then(|| table.level.foresee(table.position, cell)) {
            Some((_, true)) => tr!("frost.cell.melts"),
            Some((embers @ 1.., _)) => tr!("frost.cell.chokes", n = embers),
            _ => String::new(),
        };
        listed([place(cell), tr!(&format!("frost.cell.{what}")), ahead])
    }

    fn describe_move(table: &Table<Self>, played: &Played<Self>) -> String {
        sentences([
            tr!("frost.planted", place = place(played.step)),
            match table.level.seeds - table.position.seeds.len() {
                0 => tr!("frost.grows"),
                left => tr!("board.stat", name = tr!("frost.seeds-left"), n = left),
            },
        ])
    }

    fn describe_board(table: &Table<Self>) -> String {
        let Table { level, position, .. } = table;
        let missed = if table.status == Status::Lost { level.missed(position) } else { Vec::new() };
        sentences([
            tr!("frost.board", cols = level.grid.cols, rows = level.grid.rows),
            about("frost.at.stars", &level.all(Thing::Star)),
            about("frost.at.embers", &level.all(Thing::Ember)),
            about("frost.at.stones", &level.all(Thing::Stone)),
            about("frost.at.seeds", &position.seeds),
            about("frost.at.missed", &missed),
            about("frost.at.touched", &position.touched.cells()),
        ])
    }

    fn describe_hint(_: &Table<Self>, cell: Cell) -> String {
        tr!("frost.hint", place = place(cell))
    }

    /// Why the hint's dot is a good one, where that can be seen in its first steps.
    fn instruction(table: &Table<Self>, cell: Cell, _: Device) -> String {
        match table.level.foresee(table.position, cell) {
            (0, _) => tr!("frost.hint.plain"),
            (embers, _) => tr!("frost.hint.chokes", n = embers),
        }
    }

    fn verdict(table: &Table<Self>, progress: &Progress) -> Verdict {
        let Table { level, opening, .. } = table;
        if table.status == Status::Lost {
            let (title, words) = level.loss(table.position);
            return Verdict { title, words, ..Verdict::default() };
        }
        // Only a shipped level's count has been proved.
        let odds = level.odds().filter(|_| opening.index.is_some());
        let won =
            tr!(if opening.index == Some(CAMPAIGN - 1) { "frost.won.last" } else { "frost.won" });
        let streak = tr!("frost.streak", n = daily::streak(&progress.dailies, opening.today));
        let (title, words) = match (counts_for(opening, progress), odds) {
            (Some(date), _) if date == opening.today => (tr!("frost.today.won"), streak),
            (Some(date), _) => (tr!("frost.today.done", date = date::in_words(date)), streak),
            (None, Some(odds)) => (won, tr!("frost.won.words", odds = odds)),
            (None, None) => (won, tr!("frost.won.plain")),
        };
        Verdict {
            title,
            awards: vec![Award { icons: [view::flake, view::speck], color: ICE, is_won: true }],
            words: sentence(&words),
        }
    }

    fn score(_: &Table<Self>) -> Score {
        Score::new(0, false)
    }

    fn reward(
        table: &Table<Self>,
        _: &Played<Self>,
        progress: &mut Progress,
    ) -> Vec<(Icon, String)> {
        let (opening, is_won) = (table.opening, table.status == Status::Won);
        progress.dailies.extend(counts_for(opening, progress).filter(|_| is_won));
        let opens_them =
            is_won && opening.index == Some(OPENS_AFTER - 1) && progress.dailies.is_empty();
        opens_them.then(|| (view::flake as Icon, tr!("frost.today.opened"))).into_iter().collect()
    }
}
