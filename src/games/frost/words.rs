//! Frost Flowers in words, and what a win is worth.

use super::daily::{self, OPENS_AFTER};
use super::level::{Level, Thing};
use super::rules::Position;
use super::view::{self, ICE, STEP_BACK, STEP_ON};
use crate::Status;
use crate::kit::strings::{listed, sentences};
use crate::kit::{Icon, tr};
use crate::puzzle::{Award, Cell, Opening, Played, Table, Verdict, Words, place};
use crate::save::{Progress, Score};

/// Whether the level is the daily of the date on which it was opened.
pub(super) fn is_todays(opening: &Opening) -> bool {
    opening.index == Some(daily::index(opening.today))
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
    /// Its guess rate: a percentage while that is easy to picture, and then `1 in 85`.
    pub(super) fn odds(&self) -> Option<String> {
        let (wins, placements) = (self.wins.filter(|&wins| wins > 0)?, self.placements());
        Some(if wins * 10 >= placements {
            format!("{}%", (100 * wins + placements / 2) / placements)
        } else {
            tr!("frost.odds", n = grouped((placements + wins / 2) / wins))
        })
    }

    fn loss(&self, at: &Position) -> (String, String) {
        if let Some(&ember) = at.touched.cells().first() {
            return (tr!("frost.melted"), tr!("frost.melted.words", place = place(ember)));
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
        listed([place(cell), tr!(&format!("frost.cell.{what}"))])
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

    fn verdict(table: &Table<Self>, progress: &Progress) -> Verdict {
        let Table { level, opening, .. } = table;
        if table.status == Status::Lost {
            let (title, words) = level.loss(table.position);
            let buttons = vec![
                (STEP_BACK, view::step_back as Icon, tr!("frost.step.back")),
                (STEP_ON, view::step_on, tr!("frost.step.on")),
            ];
            return Verdict { title, words, buttons, awards: Vec::new() };
        }
        // Only a shipped level's count has been proved.
        let rarity = level.wins.filter(|_| opening.index.is_some()).map(|wins| {
            tr!("frost.won.words", n = grouped(wins), of = grouped(level.placements()))
        });
        let streak = (is_todays(opening) && opening.records)
            .then(|| tr!("frost.streak", n = daily::streak(&progress.dailies, opening.today)));
        Verdict {
            title: tr!("frost.won"),
            awards: vec![Award {
                icons: [view::flake, view::hollow_flake],
                color: ICE,
                is_won: true,
            }],
            words: sentences([
                rarity.unwrap_or_else(|| tr!("frost.won.plain")),
                streak.unwrap_or_default(),
            ]),
            buttons: Vec::new(),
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
        let opening = table.opening;
        let news = match table.status {
            Status::Won if is_todays(opening) => {
                progress.dailies.insert(opening.today).then(|| tr!("frost.today.won"))
            }
            Status::Won if opening.index == Some(OPENS_AFTER - 1) => {
                progress.dailies.is_empty().then(|| tr!("frost.today.opened"))
            }
            _ => None,
        };
        news.map(|words| (view::flake as Icon, words)).into_iter().collect()
    }
}
