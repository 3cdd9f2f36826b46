use std::collections::BTreeSet;

use super::super::solve::SLICE;
use super::properties::{every_placement, random_level};
use super::*;
use crate::puzzle::{Answer, Graded, MOST_WAYS, Study};
use crate::testing::sliced;

/// Each finding's string, without its prefix, and its cells.
fn findings(level: &Level) -> Vec<(&'static str, Vec<Cell>)> {
    let answer = level.prove().finish();
    let flaws = answer.solution().map(|win| level.find_idle(win).finish()).unwrap_or_default();
    flaws.into_iter().map(|f| (f.key.strip_prefix("frost.advice.").unwrap(), f.cells)).collect()
}

#[test]
fn shipped_panes_are_proved_and_counted_and_nine_in_ten_proved_within_thirty_slices() {
    let mut prompt = 0;
    for level in Level::shipped() {
        let (answer, slices) = sliced(level.prove(), SLICE);
        let win = answer.solution().unwrap();
        assert_eq!(level.status(&level.grow(win.to_vec()).position), Status::Won);
        let ways = level.count_ways(win).finish().map(u64::from);
        assert_eq!(ways, level.wins.map(|wins| wins.min(MOST_WAYS.into())));
        prompt += usize::from(slices <= 30);
    }
    assert!(10 * prompt >= 9 * Level::shipped().len(), "{prompt}");
    assert_eq!(pane(1, "*#. | #.. | ...").prove().finish(), Answer::Impossible);
}

#[test]
fn on_a_pane_too_large_to_tell_every_job_ends_within_ten_seconds_of_slices() {
    let mut level = Level::bare(Grid::new(32, 32), 3);
    let stars = level.grid.cells().filter(|cell| cell.x < 6 && cell.y < 6);
    stars.for_each(|cell| level.put(cell, Thing::Star));
    let seeds = [9, 10, 11].map(|x| Cell::new(x, 9));
    let (answer, proving) = sliced(level.prove(), SLICE);
    let (ways, counting) = sliced(level.count_ways(&seeds), SLICE);
    let (flaws, finding) = sliced(level.find_idle(&seeds), SLICE);
    assert_eq!((answer, ways, flaws), (Answer::GaveUp, None, vec![]));
    let slices = [proving, counting, finding, sliced(level.rate(&seeds), SLICE).1];
    assert!(slices.iter().all(|&slices| slices <= 600), "{slices:?}");
}

#[test]
fn a_spare_seed_a_walled_in_ember_and_a_stone_out_of_the_way_are_found() {
    let at = |x, y| vec![Cell::new(x, y)];
    assert_eq!(findings(&pane(1, "..... | ..*.. | .....")), []);
    assert_eq!(findings(&pane(2, "..... | ..*.. | .....")), [("seeds", vec![])]);
    assert_eq!(findings(&pane(1, "!#... | #.... | ..*.. | ..... | .....")), [("ember", at(0, 0))]);
    assert_eq!(
        findings(&pane(1, "*.. | ... | ### | .#.")),
        [("stone", at(1, 2)), ("stone", at(1, 3))]
    );
}

#[test]
fn the_same_placements_win_without_an_idle_piece() {
    let wins = |level: &Level| {
        let mut placements = every_placement(&level.all(Thing::Dot), level.seeds);
        placements.retain(|seeds| level.status(&level.grow(seeds.clone()).position) == Status::Won);
        placements
    };
    let mut kinds = BTreeSet::new();
    let random = (0..150).map(|seed| random_level(4, 5, seed).0);
    for level in random.chain(Level::shipped()[..40].iter().cloned()) {
        for (kind, cells) in findings(&level).into_iter().filter(|(kind, _)| *kind != "seeds") {
            let mut rest = level.clone();
            assert_eq!(level.thing(cells[0]).unwrap().keyword(), kind);
            rest.put(cells[0], Thing::Dot);
            assert_eq!(wins(&rest), wins(&level));
            kinds.insert(kind);
        }
    }
    assert_eq!(Vec::from_iter(kinds), ["ember", "star", "stone"]);
}
