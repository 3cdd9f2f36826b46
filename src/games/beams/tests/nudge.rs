use fastrand::Rng;

use super::super::entity::Kind;
use super::super::stretch::Stretch;
use super::*;
use crate::puzzle::Search;
use crate::puzzle::dice::pick;
use crate::scenes::tests::player;

/// Holds the stretch to the beams that `win` really makes, and gives it.
fn true_stretch(level: &Level, from: &Position, win: &[Move]) -> Stretch {
    let stretch = Stretch::of(&level.floor, from, win).unwrap();
    let positions: Vec<_> = level.floor.follow(from, win).map(|(at, _)| at).collect();
    assert_eq!(positions.last().unwrap().status, Status::Won);
    let end = stretch.rays[0];
    let is_charged = |at: &&Position| at.at(end.ahead()).unwrap().power == Some(end.hue);
    let then = if stretch.charges {
        assert!(!is_charged(&from));
        positions.iter().find(is_charged).unwrap()
    } else {
        assert_eq!(from.at(end.ahead()).unwrap().kind, Kind::Receiver(end.hue));
        positions.last().unwrap()
    };
    let trace = level.floor.trace(then);
    assert!(stretch.rays.iter().all(|&ray| trace.rays().any(|real| real == ray)));
    for pair in stretch.rays.windows(2) {
        let entered = then.at(pair[1].ahead());
        let way_out = entered.and_then(|entity| entity.twin(&then.entities));
        assert_eq!(way_out.map_or(pair[1].ahead(), |twin| twin.cell), pair[0].from);
    }
    let first = stretch.rays.last().unwrap();
    if stretch.lacks_mirror {
        let mirror = then.at(first.ahead()).unwrap();
        assert!(mirror.kind.is_mirror() && from.at(mirror.cell) != Some(mirror));
    } else {
        assert_eq!(then.at(first.from).unwrap().power, Some(first.hue));
    }
    stretch
}

#[test]
fn every_nudge_is_true_of_a_win_from_its_position() {
    let rng = &mut Rng::with_seed(1);
    // How many ended at a receiver and at a capacitor, with a mirror lacking and without.
    let mut counts = [[0; 2]; 2];
    for level in Level::shipped() {
        let mut at = level.start();
        for _ in 0..6 {
            let next = level.play(&at, pick(rng, &level.floor.moves(&at))).unwrap().position;
            at = if next.status == Status::Playing { next } else { at };
        }
        let Answer::Solved(win) = level.hint(&at).finish() else { continue };
        for made in 0..win.len() {
            let stretch = true_stretch(level, &at, &win[made..]);
            counts[usize::from(stretch.charges)][usize::from(stretch.lacks_mirror)] += 1;
            at = level.play(&at, win[made]).unwrap().position;
        }
    }
    assert!(counts.as_flattened().iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn the_first_hint_works_back_from_a_receiver_and_the_second_is_the_move() {
    let mut robot = player("open:beams/2 settle");
    let nudge = robot.first_hint();
    assert!(
        nudge.to_lowercase().contains("column 4, row 2 going right, and turns there"),
        "{nudge}"
    );
    assert!(robot.shows("green can reach its receiver"));
    assert_eq!(robot.hinted_cells(), [Cell::new(1, 3), Cell::new(3, 1)]);
    assert!(!robot.shows("green can reach its receiver"));
}
