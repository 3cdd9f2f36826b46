use super::super::clue::Clue;
use super::*;
use crate::puzzle::{Grade, Graded, Order, Purpose, PuzzleLevel};
use crate::scenes::tests::{assert_laid_out, player};

/// By the rules, with embers as glass: when a lone seed first touches a mark, and if it freezes it.
fn alone(level: &Level, seed: Cell, mark: Cell) -> Option<(usize, bool)> {
    let mut cold = level.clone();
    level.all(Thing::Ember).into_iter().for_each(|ember| cold.put(ember, Thing::Dot));
    let turn = cold.grow(vec![seed]);
    let is_beside = |cells: Vec<Cell>| cells.iter().any(|cell| cell.distance(mark) == 1);
    let step = turn.events.iter().position(|step| is_beside(step.frozen()))?;
    Some((step, turn.position.frozen.has(mark)))
}

#[test]
fn every_nudge_is_true_of_the_win_that_hints_would_give() {
    let made = (0..18).map(|n| Level::generate(Order::new(n, Grade::ALL[n as usize % 3])).finish());
    let (mut nudges, mut silent, mut linked) = (0, 0, 0);
    for level in Level::shipped().iter().step_by(3).cloned().chain(made) {
        let mut at = level.start();
        while level.status(&at) == Status::Playing {
            let win = level.search(&at, Purpose::Hint).finish().solution().unwrap().to_vec();
            if let Some(Clue { mark, dots, fellows }) = Clue::of(&level, &at.seeds, &win) {
                let is_star = |mark| level.thing(mark) == Some(Thing::Star);
                let suits =
                    |dot, mark| alone(&level, dot, mark).is_some_and(|t| t.1 == is_star(mark));
                let mut free = level.all(Thing::Dot);
                free.retain(|&dot| !at.seeds.contains(&dot) && suits(dot, mark));
                assert!(dots == free && dots.contains(&win[0]));
                for &shared in fellows.iter().chain(fellows.first().map(|_| &mark)) {
                    let step = |seed| alone(&level, seed, shared).map_or(usize::MAX, |t| t.0);
                    let mut others = at.seeds.iter().chain(&win[1..]);
                    assert!(suits(win[0], shared) && others.all(|&seed| step(seed) > step(win[0])));
                }
                nudges += 1;
                linked += usize::from(!fellows.is_empty());
            } else {
                silent += 1;
            }
            // Seeds may go down in any order.
            at = level.play(&at, win[win.len() / 2]).unwrap().position;
        }
        assert_eq!(level.status(&at), Status::Won);
    }
    assert!(nudges > 50 * silent && linked > nudges / 2, "{nudges} {silent} {linked}");
}

#[test]
fn the_first_hint_gives_a_mark_and_its_dots_and_the_second_the_dot() {
    let mut robot = player("open:frost/62 settle");
    let nudge = robot.first_hint();
    assert!(nudge.contains("chokes the ember at column 7, row 4 from row 1, 3 dots in columns 4,"));
    assert!(nudge.contains("4 more marks share its seed: column 1, row 2; column 4, row 3;"));
    assert_laid_out(robot.run("wait:0.5"));
    assert!(robot.shows("One seed deals with all that the line joins"));
    assert!(robot.first_hint().contains("lant a seed at"));
}
