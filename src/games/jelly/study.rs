//! What an author is told of a table.

use super::bits::{Bits, Cells};
use super::explore::{Wanted, explorer};
use super::level::{LISTS, Level, List, union};
use super::rules::Flick;
use super::solve::{Aim, Limits, WORK_TO_PLAY};
use crate::job::{Fuel, Job};
use crate::puzzle::{Answer, Flaw, MOST_WAYS, Purpose, Puzzle, Study};

impl Study for Level {
    fn prove(&self) -> Job<'static, Answer<Flick>> {
        let level = self.clone();
        Job::new(async move |fuel| {
            let limits = Limits { aim: Aim::BestAtPar, ..Limits::of(Purpose::Hint) };
            let found = level.seek(limits, &fuel).await;
            // A search that ran out among the wins may have missed the one with the most stars.
            if found.work > limits.work { Answer::GaveUp } else { found.answer }
        })
    }

    fn count_ways(&self, win: &[Flick]) -> Job<'static, Option<u32>> {
        let (level, par) = (self.clone(), win.len());
        Job::new(async move |fuel| count_ways(&level, par, &fuel).await)
    }

    fn find_idle(&self, win: &[Flick]) -> Job<'static, Vec<Flaw>> {
        let (level, win) = (self.clone(), win.to_vec());
        Job::new(async move |fuel| find_idle(&level, &win, &fuel).await)
    }
}

/// Layer by layer, the ways to a position are the sum of the ways to those that lead to it.
async fn count_ways(level: &Level, par: usize, fuel: &Fuel) -> Option<u32> {
    let limits = Limits::of(Purpose::Hint);
    let (mut explore, mut edges) = (explorer(level), Vec::new());
    let (mut ways, mut layer) = (vec![1], 0..1);
    let (mut wins, mut work) = (0, 0);
    for depth in 1..=par {
        let wanted = if depth == par { Wanted::Wins } else { Wanted::All };
        for from in layer.clone() {
            let cost = explore(from, wanted, &mut edges);
            fuel.spend(cost).await;
            work += cost;
            for edge in edges.drain(..) {
                if edge.is_won {
                    wins += ways[from];
                } else if edge.to >= layer.end {
                    ways.resize(ways.len().max(edge.to + 1), 0);
                    ways[edge.to] = MOST_WAYS.min(ways[edge.to] + ways[from]);
                }
            }
            if wins >= MOST_WAYS {
                return Some(MOST_WAYS);
            }
            if work > limits.work || ways.len() > 2 * limits.positions {
                return None;
            }
        }
        layer = layer.end..ways.len();
    }
    Some(wins)
}

/// Something that could be taken off the table.
struct Piece {
    advice: &'static str,
    /// Its list. With none it is a tunnel, a button or a brick.
    list: Option<List>,
    cells: Cells,
}

impl Piece {
    fn all(level: &Level) -> Vec<Self> {
        let (floor, mut pieces) = (level.floor(), Vec::new());
        let mut add = |advice, list, mut set: Cells, part: &dyn Fn(Cells) -> Cells| {
            while !set.is_empty() {
                let cells = part(Cells::only(set.first())) & set;
                pieces.push(Self { advice, list, cells });
                set = set ^ cells;
            }
        };
        for (advice, list, joins) in [
            ("jelly.advice.sleeper", List::Sleepers, Some(List::Monsters)),
            ("jelly.advice.green", List::Green, Some(List::Monsters)),
            ("jelly.advice.hypno", List::Hypno, Some(List::Monsters)),
            ("jelly.advice.lifter", List::Powerlifters, Some(List::Monsters)),
            ("jelly.advice.ice", List::Ice, None),
            ("jelly.advice.spring", List::Springs, None),
            ("jelly.advice.crate", List::Crates, None),
            ("jelly.advice.slime", List::Slime, Some(List::Slime)),
            ("jelly.advice.spikes", List::Spikes, Some(List::Spikes)),
        ] {
            let part = |first| joins.map_or(first, |within| floor.joined(first, level[within]));
            add(advice, Some(list), level[list], &part);
        }
        for &[one, other] in &level.tunnels {
            let mouths = level.only(one) | level.only(other);
            add("jelly.advice.tunnel", None, mouths, &|_| mouths);
        }
        add("jelly.advice.button", None, union(&level.buttons), &|first| first);
        add("jelly.advice.brick", None, union(&level.bricks), &|first| first);
        // Walls that reach the edge are the table's frame, and are there for looks as well.
        let (walls, grid) = (level[List::Walls], level.grid);
        let edge =
            Cells::of(walls.indices().filter(|&at| grid.neighbours(grid.cell(at)).count() < 4));
        let inner = walls & !floor.joined(edge, walls);
        add("jelly.advice.walls", Some(List::Walls), inner, &|first| floor.joined(first, inner));
        pieces
    }

    /// Where it is in a level file.
    fn field(&self) -> &'static str {
        match (self.list, self.advice) {
            (Some(list), _) => LISTS[list as usize].1,
            (None, "jelly.advice.tunnel") => "tunnels",
            (None, "jelly.advice.button") => "buttons",
            (None, _) => "bricks",
        }
    }

    fn taken_from(&self, level: &Level) -> Level {
        let (mut rest, kept) = (level.clone(), !self.cells);
        let list = self.list.unwrap_or(List::BricksDown);
        rest[list] = rest[list] & kept;
        if self.list.is_none() {
            rest.tunnels.retain(|mouths| level.holds(kept, mouths[0]));
            rest.buttons.iter_mut().chain(&mut rest.bricks).for_each(|set| *set = *set & kept);
        }
        rest
    }
}

/// A piece is idle if, without it, the best win ends as it did and there is no shorter one.
async fn find_idle(level: &Level, win: &[Flick], fuel: &Fuel) -> Vec<Flaw> {
    let flaw = |advice, field, cells| {
        level.cells(cells).into_iter().fold(Flaw::new(advice, field), Flaw::at)
    };
    let end = level.after(win);
    let bare = level[List::Targets] & !end.state.monsters;
    let mut flaws = Vec::new();
    flaws.extend((!bare.is_empty()).then(|| flaw("jelly.advice.stars", "targets", bare)));
    let flicks = win.len().saturating_sub(1);
    let mut limits = Limits { flicks, ..Limits::of(Purpose::WayBack) };
    for piece in Piece::all(level) {
        fuel.spend(WORK_TO_PLAY * win.len() as u64).await;
        let rest = piece.taken_from(level);
        let other = rest.after(win);
        if rest.status(&other) != end.status || other.state.monsters != end.state.monsters {
            continue;
        }
        let found = rest.seek(limits, fuel).await;
        limits.work = limits.work.saturating_sub(found.work);
        let is_idle = match found.answer {
            Answer::Solved(moves) => moves.len() == win.len(),
            answer => answer == Answer::Impossible,
        };
        flaws.extend(is_idle.then(|| flaw(piece.advice, piece.field(), piece.cells)));
    }
    flaws
}
