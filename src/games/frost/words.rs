//! Frost Flowers in words, and what a win is worth.

use super::clue::Clue;
use super::daily::CAMPAIGN;
use super::level::{Level, Thing};
use super::palette::{ICE, flake, speck};
use super::path::Lesson;
use super::rules::Position;
use crate::Status;
use crate::games::date;
use crate::kit::strings::{Phrase, listed, sentence, sentences};
use crate::kit::{Device, tr};
use crate::puzzle::{Award, Cell, Nudge, Played, PuzzleState, Verdict, Words, place};
use crate::save::Progress;

/// A sentence about some cells, or nothing if there are none.
pub(super) fn about(key: &str, cells: &[Cell]) -> String {
    if cells.is_empty() {
        return String::new();
    }
    let places: Vec<_> = cells.iter().copied().map(place).collect();
    tr!(key, n = cells.len(), places = places.join("; "))
}

/// The places of many cells, a row at a time.
fn by_rows(cells: &[Cell]) -> String {
    let row = |cells: &[Cell]| {
        let columns = listed(cells.iter().map(|cell| (cell.x + 1).to_string()));
        tr!("frost.row", n = cells.len(), row = cells[0].y + 1, columns = columns)
    };
    cells.chunk_by(|a, b| a.y == b.y).map(row).collect::<Vec<_>>().join("; ")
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

    fn describe_cell(puzzle: &PuzzleState<Self>, cell: Cell) -> String {
        let thing = puzzle.level.thing(cell).unwrap_or(Thing::Dot).keyword();
        let what = if puzzle.position.seeds.contains(&cell) { "seed" } else { thing };
        let ahead = match (what == "dot").then(|| puzzle.level.foresee(puzzle.position, cell)) {
            Some((_, true)) => tr!("frost.cell.melts"),
            Some((embers @ 1.., _)) => tr!("frost.cell.chokes", n = embers),
            _ => String::new(),
        };
        listed([place(cell), tr!(&format!("frost.cell.{what}")), ahead])
    }

    fn describe_move(puzzle: &PuzzleState<Self>, played: &Played<Self>) -> String {
        sentences([
            tr!("frost.planted", place = place(played.step)),
            match puzzle.level.seeds - puzzle.position.seeds.len() {
                0 => tr!("frost.grows"),
                left => tr!("board.stat", name = tr!("frost.seeds-left"), n = left),
            },
        ])
    }

    fn describe_board(puzzle: &PuzzleState<Self>) -> String {
        let PuzzleState { level, position, .. } = puzzle;
        let missed =
            if puzzle.status == Status::Lost { level.missed(position) } else { Vec::new() };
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

    fn describe_hint(_: &PuzzleState<Self>, cell: Cell) -> String {
        tr!("frost.hint", place = place(cell))
    }

    /// Its marks are those of a [`Clue`].
    fn nudge(puzzle: &PuzzleState<Self>, win: &[Cell]) -> Option<Nudge> {
        // Such a lesson has its clue on show already.
        if Lesson::of(puzzle.context.campaign_index).is_some_and(Lesson::shows_a_clue) {
            return None;
        }
        let clue = Clue::of(puzzle.level, &puzzle.position.seeds, win)?;
        let thing = puzzle.level.thing(clue.mark)?.keyword();
        let key = format!("frost.nudge.{thing}");
        let spoken = sentences([
            tr!(&format!("{key}.said"), place = place(clue.mark), places = by_rows(&clue.dots)),
            about("frost.nudge.shared", &clue.fellows),
        ]);
        let key = if clue.fellows.is_empty() { key } else { key + ".linked" };
        Some(Nudge { words: Phrase::new(move || tr!(&key)), spoken, marks: clue.into_marks() })
    }

    /// The caption of a lesson's picture.
    fn advice(puzzle: &PuzzleState<Self>) -> Option<String> {
        let lesson = Lesson::of(puzzle.context.campaign_index)?;
        (puzzle.status == Status::Playing).then(|| {
            tr!(match lesson {
                Lesson::Star => "frost.teach.star",
                Lesson::Ember => "frost.teach.ember",
                Lesson::Nearest => "frost.teach.nearest",
            })
        })
    }

    /// Why the hint's dot is a good one, where that can be seen in its first steps.
    fn instruction(puzzle: &PuzzleState<Self>, cell: Cell, _: Device) -> String {
        match puzzle.level.foresee(puzzle.position, cell) {
            (0, _) => tr!("frost.hint.plain"),
            (embers, _) => tr!("frost.hint.chokes", n = embers),
        }
    }

    fn verdict(puzzle: &PuzzleState<Self>, progress: &Progress) -> Verdict {
        let PuzzleState { level, context, .. } = puzzle;
        if puzzle.status == Status::Lost {
            let (title, words) = level.loss(puzzle.position);
            return Verdict::new(title, words);
        }
        // Only a shipped level's count has been proved.
        let odds = level.odds().filter(|_| context.is_proved);
        let is_last = context.campaign_index == Some(CAMPAIGN - 1);
        let won = tr!(if is_last { "frost.won.last" } else { "frost.won" });
        let is_timely =
            |&date: &i32| context.key.is_some() && progress.is_timely(date, context.today);
        let (title, words) = match (context.date.filter(is_timely), odds) {
            (Some(date), _) if date == context.today => (tr!("frost.today.won"), String::new()),
            (Some(date), _) => {
                (tr!("frost.today.done", date = date::in_words(date)), String::new())
            }
            (None, Some(odds)) => (won, tr!("frost.won.words", odds = odds)),
            (None, None) => (won, tr!("frost.won.plain")),
        };
        let award = Award { icons: [flake, speck], color: ICE, is_won: true };
        Verdict { title, awards: vec![award], words: sentence(&words) }
    }
}
