//! Blobs, walks and endings.

use super::*;
use crate::testing::assert_cases_agree;

#[test]
fn every_worked_case_agrees() {
    assert_cases_agree::<Level>(include_str!("../../../../tests/cases/jelly.jsonl"));
}

#[test]
fn a_blob_slides_until_a_wall_or_another_blob_stops_it() {
    assert_eq!(table("M . . # M").shows("0,0:R"), ". . M # M");
    assert_eq!(table("M . . M # M").shows("0,0:R"), ". . M M # M");
}

#[test]
fn a_blob_is_rigid_and_any_of_its_cells_flicks_it() {
    for flick in ["0,0:R", "0,1:r"] {
        assert_eq!(table("M . . . M | M . # . .").shows(flick), ". M . . M | . M # . .");
    }
}

#[test]
fn blobs_that_touch_along_a_side_merge_at_the_start_and_after_each_flick() {
    assert_eq!(table("M M . # M").shows("0,0:R"), ". M M # M");
    assert_eq!(table("# M . M . # M").shows("1,0:R 2,0:L"), "# M M . . # M");
    assert_eq!(table("M . # | . M .").blobs(&table("M . # | . M .").start().state).len(), 2);
}

#[test]
fn blobs_never_merge_in_passing() {
    assert_eq!(table("M . . . . # | . . M . . .").shows("0,0:R"), ". . . . M # | . . M . . .");
}

#[test]
fn a_blob_is_asleep_only_if_all_were_and_of_another_kind_if_any_was() {
    assert_eq!(table("Z Z . Z M").shows(""), "Z Z . M M");
    assert_eq!(table("G H P . M").shows(""), "GHP GHP GHP . M");
    assert_eq!(table("P . ZG # M").shows("0,0:R"), ". GP GP # M");
}

#[test]
fn a_sleeper_can_not_be_flicked_or_pushed_and_wakes_when_it_is_joined() {
    let level = table("P . Z . # M");
    assert_eq!(level.shows("2,0:R"), "that blob is asleep");
    assert_eq!(level.shows("0,0:R"), ". P P . # M");
    assert_eq!(level.shows("0,0:R 2,0:R"), ". . P P # M");
}

#[test]
fn flicking_a_hypno_blob_moves_every_one_that_is_awake_and_no_other() {
    let level = table("H . # . | . . . . | H . . # | . . . . | ZH . . # | . . . . | M . . #");
    let after = ". H # . | . . . . | . . H # | . . . . | ZH . . # | . . . . | M . . #";
    assert_eq!(level.shows("0,2:R"), after);
    assert_eq!(table("H . # M . #").shows("3,0:R"), "H . # . M #");
}

#[test]
fn the_foremost_mover_walks_first() {
    assert_eq!(table("H . H . . # M").shows("0,0:R"), ". . . H H # M");
    assert_eq!(table("# . . H . H # M").shows("5,0:L"), "# H H . . . # M");
    assert_eq!(table("H | . | H | . | # | M").shows("0,0:D"), ". | . | H | H | # | M");
    assert_eq!(table("# | . | H | . | H | # | M").shows("0,4:U"), "# | H | H | . | . | # | M");
}

#[test]
fn on_a_tie_the_mover_that_comes_first_in_reading_order_walks_first() {
    // The first to reach its button raises the brick that stops the other.
    let level = table("H b0 _1 # | . . . . | H b1 _0 #");
    assert_eq!(level.shows("0,2:R"), ". b0 H_1 # | . . . . | . Hb1 B0 #");
}

#[test]
fn each_mover_starts_in_the_flicks_direction_with_the_others_solid_where_they_stand() {
    // The first comes back from the spring and stops against the second, which has yet to move.
    assert_eq!(table("# . H . H . % M").shows("2,0:R"), "# . H H . . % M");
    let level = table("# . H % | . . . . | H . . #");
    assert_eq!(level.shows("0,2:R"), "# H . % | . . . . | . . H #");
}

#[test]
fn a_blob_with_any_cell_off_the_table_or_on_spikes_is_lost() {
    for way in ["U", "D", "L", "R"] {
        assert_eq!(table("M . . | . M . | . . .").shows(&format!("1,1:{way}")), "lost");
    }
    assert_eq!(table("M . . # M | M ^ . . .").shows("0,0:R"), "lost");
}

#[test]
fn a_block_comes_before_a_death_on_the_same_step() {
    assert_eq!(table("M . # M | M . ^ .").shows("0,0:R"), ". M # M | . M ^ .");
    assert_eq!(table("M . M M | . . # M").shows("2,0:D"), NO_CHANGE);
}

#[test]
fn after_a_fatal_flick_the_table_stands_as_it_was_before() {
    let level = table("M . . . . | . . . . . | GP C b0 . . | B0 . . . .");
    assert_eq!(level.tried("0,2:R").unwrap().state, level.start().state);
}

#[test]
fn a_flick_that_ends_where_it_began_is_refused_even_if_a_blob_travelled() {
    assert_eq!(table("M # M").shows("0,0:R"), NO_CHANGE);
    assert_eq!(table("# M . . % M").shows("1,0:R"), NO_CHANGE);
}

#[test]
fn a_flick_needs_a_monster_and_a_level_that_is_not_over() {
    let level = table("M . M");
    assert_eq!(level.shows("1,0:R"), "there is no monster there");
    for flick in ["3,0:L", "-1,0:R", "2147483647,-2147483648:U"] {
        assert_eq!(level.tried(flick), Err(Refusal::OFF_BOARD));
    }
    assert_eq!(level.tried("0,0:R 1,0:L"), Err(Refusal::OVER));
    assert_eq!(level.tried("0,0:L 0,0:R"), Err(Refusal::OVER));
    assert!(["1,0", "1,0:", "1,0:X", "1:R", "1,0:RR"].iter().all(|t| t.parse::<Flick>().is_err()));
}

#[test]
fn a_position_with_no_move_is_still_playing() {
    let level = table(". # . . | # M # Z | . # . .");
    assert_eq!(level.turns(&level.start()).count(), 0);
    assert_eq!(level.status(&level.start()), Status::Playing);
}

#[test]
fn one_blob_wins_with_a_star_for_each_target_that_it_covers() {
    let level = table("M . o Mo Mo");
    let end = |flicks| level.tried(flicks).map(|at| (level.status(&at), level.stars(&at)));
    assert_eq!(end(""), Ok((Status::Playing, 0)));
    assert_eq!(end("0,0:R"), Ok((Status::Won, 3)));
    assert_eq!(end("3,0:L"), Ok((Status::Won, 1)));
}

#[test]
fn solve_takes_the_most_stars_at_par_and_a_hint_goes_further_for_three() {
    assert_eq!(table("M . o Mo Mo").best()[0].to_string(), "0,0:R");
    assert_eq!(table("Mo Mo o . M").best()[0].to_string(), "4,0:L");
    let level = table("M . M M . | . . . . . | . o o o . | . # . . .");
    let hint = |level: &Level| level.search(&level.start(), Purpose::Hint).finish();
    assert_eq!(hint(&level).solution().map(<[_]>::len), Some(1), "no win has three stars");
    let level = table("# M . M M | # . . . . | # o o o . | . # . # .");
    let moves = hint(&level).solution().unwrap().to_vec();
    assert_eq!((level.best().len(), level.stars(&level.after(&level.best()))), (1, 0));
    assert_eq!((moves.len(), level.stars(&level.after(&moves))), (3, 3));
}
