use super::super::curriculum::{Role, places};
use super::super::element::Element;
use super::super::gates::{faults, faults_in, idle_edits};
use super::super::generate;
use super::super::tally::CHAPTER;
use super::*;
use crate::puzzle::Symmetry;
use crate::testing::gate_names;

/// The gates that a table fails as the campaign's level `number`, with `par` as its claim.
fn failed(number: usize, par: usize, drawing: &str) -> Vec<&'static str> {
    let mut level = table(drawing);
    level.claims.par = Some(par);
    gate_names(&faults_in(&level, places().nth(number - 1).unwrap().block))
}

#[test]
fn par_must_be_true_and_in_its_band_with_three_stars_on_offer() {
    assert_eq!(failed(1, 1, "M . o Mo Mo"), [""; 0]);
    assert_eq!(failed(1, 2, "M . o Mo Mo"), ["par"]);
    assert_eq!(failed(75, 1, "M . o Mo Mo"), ["band"]);
    assert_eq!(failed(1, 1, "Mo . . Mo Mo"), ["stars"]);
    assert_eq!(failed(1, 1, "M # o Mo Mo"), ["winnable"]);
}

#[test]
fn an_element_that_changes_nothing_fails() {
    assert_eq!(failed(1, 1, "M . o Zo Zo"), ["weight"]);
}

#[test]
fn each_edit_catches_an_element_that_carries_no_weight() {
    use Element::*;
    for (element, drawing, edit) in [
        (Sleepers, "M . Z", "the sleepers awake"),
        (Ice, "M . * | . . . | . Z .", "walls for ice"),
        (Ice, "* M . M", "no ice, walls for ice"),
        (Ice, "M . * . Z", ""),
        (Slime, "G . M", "no slime"),
        (Hypno, "H . M", "no hypno"),
        (Springs, "% M . M", "no springs, walls for springs"),
        (Tunnels, "M . M | t0 . t0", "no tunnels"),
        (Buttons, "M b0 B0 . Z", "no buttons or bricks"),
        (Buttons, "M . B0 | . . . | . Z b0", "no buttons"),
        (Crates, "P . C # | . . . . | . Z . .", "no powerlifters"),
        (Crates, "C P . Z", "no crates or powerlifters, no powerlifters"),
    ] {
        let level = table(drawing);
        let idle: Vec<_> = idle_edits(&level, element, level.best().len(), 9999).collect();
        assert_eq!(idle.join(", "), edit, "{drawing}");
    }
}

#[test]
fn a_lesson_fails_if_a_first_flick_is_fatal() {
    assert_eq!(failed(10, 2, "M * o Mo Mo"), ["safe"]);
    assert_eq!(failed(10, 2, ". # . . # . . | # M * o Mo Mo # | . # . . # . ."), [""; 0]);
}

#[test]
fn a_level_that_is_another_turned_or_mirrored_fails_whatever_its_targets_and_groups() {
    let mut campaign = Level::shipped().to_vec();
    let original = campaign[45].clone();
    for symmetry in Symmetry::all() {
        let mut twin = Level::bare(symmetry.grid(original.grid));
        for cell in original.grid.cells() {
            let word = original.word(&original.start().state, cell).replace('o', "");
            twin.put(symmetry.cell(original.grid, cell), &word.replace('0', "5"));
        }
        campaign[0] = twin;
        assert_eq!(gate_names(&faults(&campaign, 45)), ["unique"]);
    }
    campaign[0].put(Cell::new(0, 0), "#");
    assert_eq!(faults(&campaign, 45), []);
}

#[test]
fn the_curriculum_has_five_chapters_and_teaches_each_element_once_before_using_it() {
    let mut taught = Vec::new();
    assert_eq!(places().count(), 5 * CHAPTER);
    for ((index, place), level) in places().enumerate().zip(Level::shipped()) {
        assert_eq!(place.chapter, index / CHAPTER);
        assert_eq!(Level::taught_by(index).is_some(), place.block.role == Role::Teach);
        taught.extend(Level::taught_by(index));
        assert!(level.elements().all(|element| taught.contains(&element)), "level {}", index + 1);
    }
    assert_eq!(taught, Element::KEYWORDS.map(|(_, element)| element));
}

#[test]
fn a_seed_always_gives_the_same_level_and_another_seed_another() {
    let make = |seed| generate::level(2, places().nth(2).unwrap(), seed).finish().unwrap();
    assert_eq!(make(7), make(7));
    assert_ne!(make(7).header.id, make(8).header.id);
}
