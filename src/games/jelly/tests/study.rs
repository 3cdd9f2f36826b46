use std::collections::HashSet;

use super::super::solve::{Limits, SLICE};
use super::properties::random_level;
use super::*;
use crate::puzzle::{Graded, Grid, MOST_WAYS, Study};
use crate::testing::sliced;

/// Each finding's string, without its prefix, and its cells.
fn findings(drawing: &str) -> String {
    let level = table(drawing);
    let found = level.find_idle(&level.best()).finish().into_iter().map(|flaw| {
        let cells: Vec<_> = flaw.cells.iter().map(Cell::to_string).collect();
        format!("{} {}", flaw.key.strip_prefix("jelly.advice.").unwrap(), cells.join(" "))
    });
    found.collect::<Vec<_>>().join("; ")
}

/// The wins in that many flicks, by trying them all. Two flicks with the same end are one.
fn ways_slowly(level: &Level, from: &Position, flicks: usize) -> u32 {
    if flicks == 0 {
        return u32::from(level.status(from) == Status::Won);
    }
    let ends: HashSet<_> = level.turns(from).map(|(_, turn)| turn.position).collect();
    ends.iter().map(|end| ways_slowly(level, end, flicks - 1)).sum()
}

#[test]
fn every_shipped_table_is_proved_at_its_par_and_nine_in_ten_within_thirty_slices() {
    let mut prompt = 0;
    for level in Level::shipped() {
        let (answer, slices) = sliced(level.prove(), SLICE);
        let win = answer.solution().unwrap();
        assert_eq!((Some(win.len()), level.stars(&level.after(win))), (level.claims.par, 3));
        prompt += usize::from(slices <= 30);
    }
    assert!(10 * prompt >= 9 * Level::shipped().len(), "{prompt}");
    assert_eq!(table("M # o Mo Mo").prove().finish(), Answer::Impossible);
}

#[test]
fn on_a_table_too_large_to_tell_every_job_ends_within_ten_seconds_of_slices() {
    let mut level = Level::bare(Grid::new(12, 12));
    let rim = level.grid.cells().filter(|&cell| level.grid.neighbours(cell).count() < 4);
    rim.collect::<Vec<_>>().into_iter().for_each(|cell| level.put(cell, "#"));
    (0..12).for_each(|nth| level.put(Cell::new(1 + nth % 4 * 3, 2 + nth / 4 * 3), "M"));
    let (answer, slices) = sliced(level.prove(), SLICE);
    assert!(answer == Answer::GaveUp && slices <= 600, "{slices}");
    let long = ["1,2:U".parse().unwrap(); 9];
    let (ways, slices) = sliced(level.count_ways(&long), SLICE);
    assert!(ways.is_none() && slices <= 600, "{slices}");
    assert!(sliced(level.rate(&long), SLICE).1 <= 600);
}

#[test]
fn the_ways_are_the_shortest_wins() {
    let ways = |level: &Level| level.count_ways(&level.best()).finish();
    assert_eq!(ways(&table("M . o Mo Mo")), Some(2));
    assert_eq!(ways(&table("M . o Zo Zo")), Some(1));
    let mut compared = 0;
    for level in (0..400).map(random_level) {
        let limits = Limits { flicks: 4, ..Limits::PROOF };
        if let Answer::Solved(win) = level.searcher(&level.start(), limits).finish() {
            let slowly = ways_slowly(&level, &level.start(), win.len());
            assert_eq!(level.count_ways(&win).finish(), Some(slowly.min(MOST_WAYS)));
            compared += 1;
        }
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn a_piece_is_idle_if_par_is_the_same_without_it() {
    assert_eq!(findings("M . o Mo Mo"), "");
    assert_eq!(findings("Mo . . Mo Mo | . . . . . | . . . . ."), "stars 0,0");
    assert_eq!(findings("M . o Zo Zo"), "sleeper 3,0 4,0");
    assert_eq!(findings("M * o Mo Mo"), "", "without the ice there is a shorter win");
    assert_eq!(
        findings("G . o Mo Mo | * % C ~ ^"),
        "green 0,0; ice 0,1; spring 1,1; crate 2,1; slime 3,1; spikes 4,1"
    );
    assert_eq!(findings("M . o Mo Mo | t0 b0 B0 . t0"), "tunnel 0,1 4,1; button 1,1; brick 2,1");
    // The wall on the rim is the frame.
    assert_eq!(findings("M . o Mo Mo | . # # . . | . . . . #"), "walls 1,1 2,1");
}
