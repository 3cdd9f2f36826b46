//! What the workshop and `check` tell an author.

use super::entity::{Entity, Kind};
use super::level::Level;
use super::rules::{Floor, Move, Position};
use super::solve::{Arrangement, Census, Meter, budget, solve, stock};
use crate::job::Job;
use crate::puzzle::{Answer, Flaw, MOST_WAYS, Purpose, Study};

const WAYS: usize = MOST_WAYS as usize;

impl Study for Level {
    fn prove(&self) -> Job<'static, Answer<Move>> {
        let level = self.clone();
        Job::new(async move |fuel| {
            let meter = &mut Meter::hasty(fuel, budget(Purpose::Hint));
            solve(&level.floor, &level.start, meter).await.unwrap_or(Answer::GaveUp)
        })
    }

    /// With capacitors, these are the last arrangements, given the charges that `win` ends with.
    fn count_ways(&self, win: &[Move]) -> Job<'static, Option<u32>> {
        let floor = self.floor.clone();
        let end = self.end_of(win);
        Job::new(async move |fuel| {
            let meter = &mut Meter::new(fuel, budget(Purpose::Hint));
            let Census { found, is_whole } =
                Census::take(&floor, &end, stock(&end), WAYS, meter).await;
            (is_whole || found.len() == WAYS).then_some(found.len() as u32)
        })
    }

    fn find_idle(&self, win: &[Move]) -> Job<'static, Vec<Flaw>> {
        let level = self.clone();
        let win = win.to_vec();
        Job::new(async move |fuel| {
            let Level { floor, start, .. } = &level;
            let meter = &mut Meter::hasty(fuel, budget(Purpose::Hint));
            let mut flaws = Vec::new();
            let is_switch = |step: &Move| start.emitters().any(|e| *step == Move::Press(e.cell));
            if win.iter().all(is_switch) {
                flaws.push(Flaw::new("beams.advice.switches", "entities"));
            }
            let spares = spare_mirrors(floor, start, meter).await;
            flaws.extend(spares.iter().map(|mirror| advice("beams.advice.spare", mirror, start)));
            let mut idle = Vec::new();
            if let Some(capacitor) = start.capacitors().next() {
                if !Census::take(floor, start, stock(start), 1, meter).await.found.is_empty() {
                    flaws.push(advice("beams.advice.charge", capacitor, start));
                }
            } else {
                idle = idle_pieces(floor, start, meter).await;
            }
            flaws.extend(idle.iter().map(|piece| advice("beams.advice.idle", piece, start)));
            let unused = level.unused(&win);
            let unused = unused.iter().filter(|piece| !idle.contains(piece));
            flaws.extend(unused.map(|piece| advice("beams.advice.unused", piece, start)));
            flaws
        })
    }
}

/// Marks a piece, and a portal's twin with it.
fn advice(key: &'static str, piece: &Entity, start: &Position) -> Flaw {
    let nth = start.entities.iter().position(|entity| entity.cell == piece.cell).unwrap_or(0);
    let flaw = Flaw::new(key, format!("entities[{nth}]")).at(piece.cell);
    piece.twin(&start.entities).into_iter().fold(flaw, |flaw, twin| flaw.at(twin.cell))
}

fn without(floor: &Floor, at: &Position, piece: &Entity) -> Position {
    let twin = piece.twin(&at.entities).unwrap_or(piece);
    let mut entities = at.entities.clone();
    entities.retain(|entity| entity.cell != piece.cell && entity.cell != twin.cell);
    floor.settle(entities).0
}

/// Mirrors that can all be taken away together, and leave a level that can be won.
pub(super) async fn spare_mirrors(
    floor: &Floor,
    start: &Position,
    meter: &mut Meter,
) -> Vec<Entity> {
    let mut spares = Vec::new();
    let mut left = start.clone();
    for kind in Kind::MIRRORS {
        while let Some(&mirror) = left.entities.iter().rfind(|entity| entity.kind == kind) {
            let fewer = without(floor, &left, &mirror);
            let can_be_won = if fewer.capacitors().count() == 0 {
                !Census::take(floor, &fewer, stock(&fewer), 1, meter).await.found.is_empty()
            } else {
                matches!(solve(floor, &fewer, meter).await, Ok(Answer::Solved(_)))
            };
            if !can_be_won {
                break;
            }
            spares.push(mirror);
            left = fewer;
        }
    }
    spares
}

/// The fixed pieces without any one of which the very same arrangements win.
async fn idle_pieces(floor: &Floor, start: &Position, meter: &mut Meter) -> Vec<Entity> {
    let ways = Census::take(floor, start, stock(start), WAYS, meter).await;
    let count = ways.found.len();
    let mut idle = Vec::new();
    for piece in start.entities.iter().filter(|piece| ways.is_whole && !piece.kind.is_mirror()) {
        let is_at_work = |way: &Arrangement| way.trace.leaves(piece.cell);
        // A beam would run on just as well where a bridge stood, so a bridge has to be tried.
        let is_bridge = matches!(piece.kind, Kind::Bridge | Kind::CrossBridge);
        if matches!(piece.kind, Kind::Receiver(_))
            || piece.twin(&start.entities).is_some_and(|twin| twin.cell < piece.cell)
            || (!is_bridge && ways.found.iter().any(is_at_work))
        {
            continue;
        }
        let rest = without(floor, start, piece);
        let others = Census::take(floor, &rest, stock(start), count + 1, meter).await;
        let is_known = |other: &Arrangement| {
            ways.found.iter().any(|way| way.position.mirrors().eq(other.position.mirrors()))
        };
        if others.is_exactly(count) && others.found.iter().all(is_known) {
            idle.push(*piece);
        }
    }
    idle
}

impl Level {
    /// Where `moves` lead, as far as the rules allow them.
    pub(super) fn end_of(&self, moves: &[Move]) -> Position {
        self.floor.follow(&self.start, moves).last().map_or(self.start.clone(), |(end, _)| end)
    }

    /// The entities that should pass a beam on at some point in `moves`, and don't.
    pub(super) fn unused(&self, moves: &[Move]) -> Vec<Entity> {
        let Self { floor, start, .. } = self;
        let mut is_left = vec![false; floor.grid.area()];
        let traces = floor.follow(start, moves).map(|(_, trace)| trace);
        for trace in traces.chain([floor.trace(start)]) {
            trace.rays().for_each(|ray| is_left[floor.grid.index(ray.from)] = true);
        }
        let is_left = |entity: &Entity| is_left[floor.grid.index(entity.cell)];
        let is_unused = |entity: &&Entity| match entity.twin(&start.entities) {
            Some(twin) => twin.cell > entity.cell && !is_left(entity) && !is_left(twin),
            None => entity.kind.is_special() && !is_left(entity),
        };
        start.entities.iter().filter(is_unused).copied().collect()
    }
}
