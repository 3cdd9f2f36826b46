use std::collections::BTreeSet;

use fastrand::Rng;

use super::super::bits::{Bits, Cells};
use super::super::flick::Beat;
use super::super::nudge::Lead;
use super::*;
use crate::puzzle::{Grade, Graded, Order};
use crate::scenes::tests::{assert_laid_out, player};

/// Holds a lead to the positions that `win` goes through, and gives its kind.
fn assert_true(level: &Level, from: &Position, win: &[Flick]) -> &'static str {
    let (mut states, mut beats) = (vec![from.state], Vec::new());
    level.each_deed(from, win, &mut |_, deed| {
        states.push(deed.after.state);
        beats.extend(deed.beats());
    });
    match Lead::of(level, from, win).unwrap() {
        Lead::Meet { blobs, flicks } => {
            let [first, before, after] = [0, flicks - 1, flicks].map(|n| level.blobs(&states[n]));
            assert!(blobs.len() > 1 && blobs.iter().all(|blob| first.contains(blob)));
            assert!(before.len() == first.len() && after.len() + blobs.len() <= first.len() + 1);
            // Every monster of those blobs ends in one, and no other does.
            let (mut at, mut cells) =
                (from.clone(), blobs.iter().flat_map(|&b| level.cells(b)).collect::<Vec<_>>());
            for &flick in &win[..flicks] {
                let turn = level.play(&at, flick).unwrap();
                cells.iter_mut().for_each(|cell| *cell = level.follow(&turn.events, *cell));
                at = turn.position;
            }
            assert!(after.contains(&Cells::of(cells.iter().map(|&cell| level.grid.index(cell)))));
            "meet"
        }
        Lead::Use { words, cells } => {
            let kind = words.strip_prefix("jelly.nudge.").unwrap();
            let has_beat = |is_it: &dyn Fn(&Beat<Cells>) -> bool| beats.iter().any(is_it);
            let is_true = |cell: Cell| {
                let holds = |set| level.holds(set, cell);
                match kind {
                    "ice" => holds(from.state.ice) && states.iter().any(|at| !holds(at.ice)),
                    "crate" => {
                        holds(from.state.crates) && states.iter().any(|at| !holds(at.crates))
                    }
                    "slime" => {
                        holds(from.state.slime) && states.iter().any(|at| holds(at.monsters))
                    }
                    "wall" => {
                        let beside =
                            Cells::of(level.grid.neighbours(cell).map(|c| level.grid.index(c)));
                        holds(level[List::Walls])
                            && states.iter().any(|at| at.monsters.meets(beside))
                    }
                    "spring" => has_beat(&|b| matches!(b, &Beat::Bounce(set) if holds(set))),
                    "button" => {
                        has_beat(&|b| matches!(b, &Beat::Press { button, .. } if button == cell))
                    }
                    _ => has_beat(
                        &|b| matches!(b, &Beat::Jump { from, to } if from == cell || to == cell),
                    ),
                }
            };
            assert!(!cells.is_empty() && level.cells(cells).into_iter().all(is_true), "{kind}");
            kind
        }
    }
}

#[test]
fn every_nudge_is_true_of_the_win_that_hints_would_give() {
    let made = (0..40).map(|seed| Level::generate(Order::new(seed, Grade::Easy)).finish());
    let (mut rng, mut kinds) = (Rng::with_seed(1), BTreeSet::new());
    for level in Level::shipped()[..60].iter().cloned().chain(made) {
        let mut at = level.start();
        while level.status(&at) == Status::Playing {
            let Answer::Solved(win) = level.search(&at, Purpose::Hint).finish() else { break };
            kinds.insert(assert_true(&level, &at, &win));
            // The player strays now and then.
            let stray = rng.choice(level.moves(&at)).filter(|_| rng.u32(0..5) == 0);
            let turn = stray.and_then(|flick| level.play(&at, flick).ok());
            at = turn.unwrap_or_else(|| level.play(&at, win[0]).unwrap()).position;
        }
    }
    let all = ["button", "crate", "ice", "meet", "slime", "spring", "tunnel", "wall"];
    assert_eq!(Vec::from_iter(kinds), all);
}

#[test]
fn the_first_hint_names_the_blobs_or_the_piece_and_the_second_the_flick() {
    let mut robot = player("open:jelly/12 settle");
    assert_eq!(
        robot.first_hint(),
        "Nudge: The linked blobs should meet next. It takes 3 flicks. \
         Monster at column 6, row 2. Monster at column 1, row 4."
    );
    assert_laid_out(robot.run("wait:0.5"));
    assert!(robot.first_hint().contains("lick the blob at"));
    robot.run("open:jelly/10 settle");
    assert!(robot.first_hint().contains("The ringed ice should stop a blob."));
}
