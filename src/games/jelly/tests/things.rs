//! Ice, springs, slime, tunnels, buttons and crates.

use super::*;

#[test]
fn ice_stops_a_blob_once() {
    let level = table("M . * # M");
    assert_eq!(level.shows("0,0:R"), ". M . # M");
    assert_eq!(level.shows("0,0:R 1,0:R"), ". . M # M");
}

#[test]
fn all_the_ice_in_the_new_cells_shatters_and_that_alone_is_a_move() {
    assert_eq!(table("M * * M | M * . . | M # . .").shows("0,0:R"), "M . * M | M . . . | M # . .");
}

#[test]
fn a_spring_turns_a_blob_back_and_is_then_solid_until_the_next_flick() {
    assert_eq!(table("# . M . % M").shows("2,0:R"), "# M . . % M");
    let level = table("% . M . % M");
    assert_eq!(level.shows("2,0:R"), "% . . M % M");
    assert_eq!(level.shows("2,0:R 3,0:L"), "% M . . % M");
}

#[test]
fn anything_solid_in_the_new_cells_comes_before_a_spring() {
    assert_eq!(table("M . % M | M . # .").shows("0,0:R"), ". M % M | . M # .");
}

#[test]
fn every_spring_in_the_new_cells_is_spent_and_the_movers_share_them() {
    assert_eq!(table("% M . % M | . M . % .").shows("1,0:R"), "% . M % M | . . M % .");
    // The first bounces and leaves by the tunnel. The second then finds the spring solid.
    let level = table("H . t0 H . % | . . . . . . | # . t0 . . .");
    assert_eq!(level.shows("0,0:R"), ". . t0 . H % | . . . . . . | # H t0 . . .");
}

#[test]
fn slime_stops_a_blob_that_enters_it_and_stays() {
    let level = table("M . ~ . # M");
    assert_eq!(level.shows("0,0:R"), ". . M~ . # M");
    assert_eq!(level.shows("0,0:R 2,0:R"), ". . ~ M # M");
}

#[test]
fn only_slime_in_the_new_cells_counts() {
    assert_eq!(table("M M~ . . # M").shows("0,0:R"), ". ~ M M # M");
}

#[test]
fn a_green_blob_slimes_every_cell_that_it_covered_first_and_last_included() {
    assert_eq!(table("G . . # M").shows("0,0:R"), "~ ~ G~ # M");
    assert_eq!(table("G * # M").shows("0,0:R"), "G . # M", "it never left its place");
}

#[test]
fn slime_is_laid_after_all_have_walked_even_by_a_blob_that_came_back() {
    assert_eq!(table("# G . . % M").shows("1,0:R"), "# G~ ~ ~ % M");
    assert_eq!(table("H . GH . . # M").shows("0,0:R"), ". . ~ GH~ GH~ # M");
}

#[test]
fn a_green_blob_slimes_both_ends_of_a_jump_and_nothing_between() {
    assert_eq!(table("G t0 . t0 . # M").shows("0,0:R"), "~ ~t0 . ~t0 G~ # M");
}

#[test]
fn slime_on_a_mouth_stops_a_blob_before_it_can_jump_or_after_it_has() {
    assert_eq!(table("M ~t0 . t0 . # M").shows("0,0:R"), ". M~t0 . t0 . # M");
    assert_eq!(table("M t0 . ~t0 . # M").shows("0,0:R"), ". t0 . M~t0 . # M");
}

#[test]
fn a_whole_blob_jumps_to_the_partner_mouth_and_keeps_its_direction() {
    assert_eq!(
        table("M t0 # t0 . # M | M . # . . . .").shows("0,0:R"),
        ". t0 # t0 M # M | . . # . M . ."
    );
}

#[test]
fn a_flick_has_one_jump_in_all_and_the_next_flick_has_another() {
    let level = table("M t0 # t0 t1 . # t1 . # M");
    assert_eq!(level.shows("0,0:R"), ". t0 # t0 t1 M # t1 . # M");
    assert_eq!(level.shows("0,0:R 5,0:L"), ". t0 # t0 t1 . # Mt1 . # M");
    let level = table("H t0 . # t0 # | . . . . . . | H t1 . # t1 #");
    assert_eq!(level.shows("0,2:R"), ". t0 . # Ht0 # | . . . . . . | . t1 H # t1 #");
}

#[test]
fn a_jump_with_no_room_is_skipped_and_stays_unused() {
    for thing in ["#", "*", "B0", "%", "C", "Z"] {
        let level = table(&format!("P t0 . # t0 # M | P . . # {thing} . ."));
        assert_eq!(level.shows("0,0:R"), format!(". t0 P # t0 # M | . . P # {thing} . ."));
    }
    let level = table("M t0 t1 # t1 # M | M . . # . # t0");
    assert_eq!(level.shows("0,0:R"), ". t0 t1 # Mt1 # M | . . . # M # t0", "t0 would overhang");
}

#[test]
fn only_the_first_mouth_in_reading_order_is_tried_on_a_step() {
    let level = table("M t0 # . . t0 | M t1 # t1 # # | . . . . . M");
    assert_eq!(level.shows("0,0:R"), ". Mt0 # . . t0 | . Mt1 # t1 # # | . . . . . M");
}

#[test]
fn buttons_and_spikes_apply_to_the_cells_that_a_jump_lands_on() {
    let level = table("M t0 # t0 B0 # M | M . # b0 . . .");
    assert_eq!(level.shows("0,0:R"), ". t0 # t0 M_0 # M | . . # b0 M . .");
    assert_eq!(table("M t0 # t0 # M | M . # ^ . .").shows("0,0:R"), "lost");
}

#[test]
fn a_press_changes_every_brick_of_its_group_at_once_and_no_other() {
    assert_eq!(table("M b0 B0 _0 M | B1 _1 . . .").shows("0,0:R"), ". b0 M_0 B0 M | B1 _1 . . .");
}

#[test]
fn two_presses_cancel() {
    assert_eq!(table("M b0 b0 . B0 M").shows("0,0:R"), ". b0 b0 M B0 M");
}

#[test]
fn a_button_is_pressed_once_in_a_flick_by_whoever_comes_first() {
    assert_eq!(table("# M b0 . % B0 M").shows("1,0:R"), "# M b0 . % _0 M");
    assert_eq!(table("H . H b0 . . # B0 M").shows("0,0:R"), ". . . b0 H H # _0 M");
    assert_eq!(table("# M b0 . # B0 M").shows("1,0:R 3,0:L"), "# M b0 . # B0 M");
}

#[test]
fn a_brick_under_a_blob_or_a_crate_jams_until_a_later_press_finds_it_clear() {
    assert_eq!(table("M b0 # C_0 _0 M").shows("0,0:R"), ". Mb0 # C_0 B0 M");
    let level = table("# M b0 . # M_0 . #");
    assert_eq!(level.shows("1,0:R 5,0:R"), "# . b0 M # _0 M #");
    assert_eq!(level.shows("1,0:R 5,0:R 3,0:L"), "# M b0 . # B0 M #");
}

#[test]
fn only_a_powerlifter_pushes_a_crate() {
    assert_eq!(table("M . C . # M").shows("0,0:R"), ". M C . # M");
    assert_eq!(table("P . C . # M").shows("0,0:R"), ". . P C # M");
}

#[test]
fn a_crate_needs_room_beyond_it() {
    for thing in ["#", "*", "B0", "%", "C", "Z"] {
        let level = table(&format!("P . C {thing} . # M"));
        assert_eq!(level.shows("0,0:R"), format!(". P C {thing} . # M"));
    }
}

#[test]
fn a_crate_pushed_off_the_table_is_gone() {
    assert_eq!(table("M # P . C ~").shows("2,0:R"), "M # . . . P~");
}

#[test]
fn a_crate_ignores_the_floor() {
    for floor in ["^", "~", "b0"] {
        let level = table(&format!("P C {floor} # B0 M"));
        assert_eq!(level.shows("0,0:R"), format!(". P C{floor} # B0 M"));
    }
    assert_eq!(table("P C t0 # t0 . M").shows("0,0:R"), ". P Ct0 # t0 . M");
}
