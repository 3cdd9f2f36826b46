use super::*;
use crate::puzzle::Study;

const CORNER: &str = "Er> . . | . . . | mSW Rr^ .";
/// The beam may come down any of three columns.
const STEP: &str = "Er> . . . . | . . . . . | mNE mNE . . Rr<";

fn best_win(level: &Level) -> Vec<Move> {
    level.prove().finish().solution().unwrap().to_vec()
}

fn ways(drawing: &str) -> Option<u32> {
    let level = board(drawing);
    level.count_ways(&best_win(&level)).finish()
}

/// Each finding as the end of its key, and its cells.
fn findings(drawing: &str) -> Vec<String> {
    let level = board(drawing);
    let flaws = level.find_idle(&best_win(&level)).finish();
    let name = |key: &'static str| key.trim_start_matches("beams.advice.");
    flaws.iter().map(|f| format!("{} {}", name(f.key), move_texts(&f.cells).join(" "))).collect()
}

#[test]
fn a_board_is_won_or_proved_impossible() {
    let level = board(CORNER);
    assert_eq!(level.end_of(&best_win(&level)).status, Status::Won);
    assert_eq!(board("Er> # . | . . . | mSW Rr^ .").prove().finish(), Answer::Impossible);
}

#[test]
fn nine_shipped_levels_in_ten_are_proved_within_thirty_slices() {
    let is_quick = |level: &&Level| {
        let mut job = level.prove();
        let answer = (0..30).find_map(|_| job.advance(Level::SLICE));
        answer.is_some_and(|answer| answer.solution().is_some())
    };
    assert!(Level::shipped().iter().filter(is_quick).count() >= 54);
}

#[test]
fn ways_are_arrangements_up_to_a_cap() {
    assert_eq!([CORNER, STEP].map(ways), [Some(1), Some(3)]);
    let field = format!("Er> {} mNE mNE mNE mNE . . . . . Rr<", "| . ".repeat(8) + "|");
    assert_eq!(ways(&field), Some(100));
}

#[test]
fn a_tight_board_has_no_finding() {
    assert_eq!(findings(CORNER), [""; 0]);
    assert_eq!(findings("Er> . . . . | . . # . . | mNE mNE . . Rr<"), [""; 0]);
}

#[test]
fn a_mirror_that_no_win_needs_is_spare() {
    assert_eq!(findings(&format!("{CORNER} | mNE")), ["spare 0,3"]);
}

#[test]
fn a_piece_is_idle_if_the_same_arrangements_win_without_it() {
    assert_eq!(findings("Er> . . | . . . | mSW Rr^ #"), ["idle 2,2"]);
    assert_eq!(findings("Er> . . | . Bv . | mSW Rr^ ."), ["idle 1,1"]);
    assert_eq!(findings(&format!("{CORNER} | P1> . P1<")), ["idle 0,3 2,3"]);
}

#[test]
fn a_bridge_that_only_stands_in_the_way_is_unused() {
    assert_eq!(findings("Er> . . . . | . . B> . . | mNE mNE . . Rr<"), ["unused 2,1"]);
}

#[test]
fn a_win_by_switches_or_with_no_stored_charge_is_pointed_out() {
    assert_eq!(findings("Er> mSW | . Rr^"), ["switches "]);
    assert_eq!(findings("Er> . . | . Cv . | mNE Rr^ ."), ["charge 1,1"]);
    assert_eq!(findings("Er> . . | . Cv . | mNE . Rr<"), [""; 0]);
}
