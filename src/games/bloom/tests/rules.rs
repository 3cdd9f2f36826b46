use super::super::rules::BLOCKED;
use super::*;
use crate::Status;
use crate::puzzle::{Puzzle, Refusal, Replayed, replay};
use crate::testing::assert_cases_agree;

impl Level {
    fn played(&self, moves: &str) -> Replayed<Self> {
        replay(self, &moves.split_whitespace().collect::<Vec<_>>()).unwrap()
    }

    /// The energy of each open cell, in reading order.
    fn after(&self, moves: &str) -> String {
        let at = self.played(moves).position;
        self.open_cells().map(|cell| at.energy(cell).to_string()).collect::<Vec<_>>().join(" ")
    }

    fn status_after(&self, moves: &str) -> Status {
        self.status(&self.played(moves).position)
    }
}

#[test]
fn every_worked_case_agrees() {
    assert_cases_agree::<Level>(include_str!("../../../../tests/cases/bloom.jsonl"));
}

#[test]
fn a_tap_adds_one_energy() {
    assert_eq!(tray(3, "0/3 0/4>3").after("0,0"), "1 0");
}

#[test]
fn a_full_cell_empties_and_feeds_its_four_neighbours() {
    assert_eq!(
        tray(3, "0/2 0/2 0/2 | 0/2 1/2 0/2 | 0/2 0/2 0/4>3").after("1,1"),
        "0 1 0 1 0 1 0 1 0"
    );
}

#[test]
fn energy_never_wraps_round_the_edge_or_passes_a_blocked_cell() {
    assert_eq!(tray(3, "# # # 0/2 # 0/1 | 0/4>3").after("5,0"), "0 0 0");
}

#[test]
fn energy_above_the_capacity_is_lost() {
    assert_eq!(tray(3, "0/1 0/1 | 0/1 1/2 0/4>3").after("0,0"), "0 0 0 0 1");
}

#[test]
fn a_cell_blooms_once_in_a_move_and_then_keeps_less_than_its_capacity() {
    let level = tray(3, "# 0/1 # 0/4>3 | 0/1 1/2 0/1");
    assert_eq!(level.after("1,1"), "0 0 0 1 0");
    assert_eq!(level.played("1,1").events.len(), 2);
}

#[test]
fn a_charge_goal_is_lost_by_overfilling() {
    let level = tray(3, "0/1 1/2>1 # 0/2>1");
    assert_eq!(level.status_after("3,0"), Status::Won);
    assert_eq!(level.status_after("0,0 3,0"), Status::Playing);
}

#[test]
fn a_later_wave_may_refill_a_charge_goal() {
    assert_eq!(tray(3, "0/1 1/2>1 0/1 0/2>1").status_after("0,0"), Status::Won);
}

#[test]
fn a_bloom_goal_stays_met() {
    assert_eq!(tray(3, "0/1* # 0/1*").status_after("0,0 2,0"), Status::Won);
}

#[test]
fn stars_count_the_moves_left() {
    for (budget, stars) in [(1, 1), (2, 2), (3, 3), (9, 3)] {
        let level = tray(budget, "0/1*");
        assert_eq!(level.stars_in_reach(&level.start()), stars);
        assert_eq!(level.stars_in_reach(&level.played("0,0").position), stars);
    }
}

#[test]
fn the_last_move_loses_unless_it_wins() {
    assert_eq!(tray(1, "0/2*").status_after("0,0"), Status::Lost);
}

#[test]
fn blocked_cells_absent_cells_and_late_moves_are_refused() {
    let level = tray(1, "0/2*");
    let refusal = |moves, x| level.play(&level.played(moves).position, Cell::new(x, 0)).err();
    assert_eq!(refusal("", 1), Some(BLOCKED));
    assert_eq!(refusal("", 6), Some(Refusal::OFF_BOARD));
    assert_eq!(refusal("0,0", 0), Some(Refusal::OVER));
}
