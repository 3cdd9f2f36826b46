use super::*;
use crate::puzzle::Search;

fn is_solved(drawing: &str) -> bool {
    let answer = board(drawing).answer();
    assert_ne!(answer, Answer::GaveUp);
    answer != Answer::Impossible
}

#[test]
fn an_emitter_may_have_to_stay_off() {
    assert!(is_solved("Eb> D . | Er> . Rr<"));
}

#[test]
fn a_mirrors_back_may_be_the_only_shield() {
    assert!(is_solved("# # D # | Rr> Sv . D | mNE Er^ D #"));
    assert!(!is_solved("# # D # | Rr> Sv . D | tNE Er^ D #"));
}

#[test]
fn a_spare_mirror_needs_somewhere_dark_to_stand() {
    assert!(is_solved("Er> mNE Rr< | # . #"));
    assert!(!is_solved("Er> mNE . Rr< | # _ # #"));
}

#[test]
fn on_a_full_board_two_mirrors_cannot_change_places() {
    let crowded = |corner| format!("# Rbv # | Er> mNE Eb< | tNE Rr^ {corner}");
    assert!(is_solved(&crowded(".")));
    assert!(!is_solved(&crowded("#")));
}

#[test]
fn one_mirror_serves_twice_only_with_a_capacitor() {
    let relay = |middle| format!("Er> . . | . {middle} . | mNE . Rr<");
    assert!(is_solved(&relay("Cv")));
    assert!(!is_solved(&relay("Bv")));
}

#[test]
fn a_capacitor_that_must_wake_the_dog_is_no_help() {
    assert!(!is_solved("Er> . . | . Cv . | mNE D Rr<"));
}

/// Without the dog, the one mirror charges the capacitor and then turns its beam.
#[test]
fn a_win_needs_real_moves_and_not_only_an_arrangement() {
    assert!(is_solved("Er> . # | # Cv # | mNE . Rr< | # # #"));
    assert!(!is_solved("Er> . # | # Cv # | mNE . Rr< | # D #"));
}

#[test]
fn a_search_that_runs_out_of_budget_gives_up_and_proves_nothing() {
    // Red and blue must cross, and no count of turns shows it.
    let open = format!("{}|", ". ".repeat(16)).repeat(13);
    let (gap, mirrors) = (". ".repeat(14), "mNE ".repeat(16));
    let level = board(&format!("Erv {gap} Ebv | {open} {mirrors} | Rb^ {gap} Rr^"));
    assert_eq!(level.hint(&level.start).finish(), Answer::GaveUp);
}

#[test]
fn slices_find_what_one_go_does() {
    for level in [17, 53].map(|index| &Level::shipped()[index]) {
        let mut search = level.hint(&level.start);
        let sliced = std::iter::repeat_with(|| search.advance(777)).flatten().next();
        assert_eq!(sliced, Some(level.answer()));
    }
}

#[test]
fn a_hint_finishes_the_arrangement_that_the_player_has_begun() {
    for (drawing, moves) in [
        ("Er> mSW . . . | . . . . . | . mNE . . Rr<", 1),
        ("Er> . . mSW . | . . . . . | . . . mNE Rr<", 1),
        ("Er> . mSW . . | . . . . . | mNE . . . Rr<", 2),
    ] {
        assert_eq!(board(drawing).answer().solution().unwrap().len(), moves, "{drawing}");
    }
}

#[test]
fn after_random_moves_every_shipped_level_gets_an_answer() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (level, number) in Level::shipped().iter().zip(1..) {
        let mut scrambled = level.clone();
        for round in 0..4 {
            for _ in 0..12 {
                let moves = level.floor.moves(&scrambled.start);
                let step = moves[rng.u32(..moves.len() as u32) as usize / (1 + 15 * (round % 2))];
                let next = level.play(&scrambled.start, step).unwrap().position;
                scrambled.start =
                    if next.status == Status::Playing { next } else { scrambled.start };
            }
            match scrambled.hint(&scrambled.start).finish() {
                Answer::Solved(moves) => {
                    assert_eq!(scrambled.after(&move_texts(&moves).join(" ")).status, Status::Won)
                }
                // Only a charge can't be taken back.
                _ => assert_ne!(scrambled.start.charges(), level.start.charges(), "level {number}"),
            }
        }
    }
}

#[test]
fn the_easiest_charge_in_the_last_capacitor_levels_is_a_dead_end() {
    for (number, moves) in [(53, "1,4:2,0 5,0"), (54, "4,0:1,2 1,5")] {
        let level = &Level::shipped()[number - 1];
        let at = level.after(moves);
        assert!(at.status == Status::Playing && at.charges() != level.start.charges());
        assert_eq!(level.search(&at, Purpose::Hint).finish(), Answer::Impossible);
    }
}
