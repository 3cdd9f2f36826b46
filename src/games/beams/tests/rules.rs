use super::super::entity::{Effect, Hue, Ray};
use super::super::rules::{EMPTY, FIXED, HOLE, ROOTED, TAKEN};
use super::*;
use crate::Direction;
use crate::puzzle::Refusal;
use crate::testing::assert_cases_agree;

#[test]
fn every_worked_case_agrees() {
    assert_cases_agree::<Level>(include_str!("../../../../tests/cases/beams.jsonl"));
}

/// What an entity does to a red beam that comes in by the north, east, south and west: the sides by
/// which it leaves, `-` if it is stopped, `lit` or `dog`. `'` marks a change of colour or of cell.
fn sides(word: &str) -> String {
    let (_, entities) = sketch::board(&format!("{word} P1v"));
    let (entity, letters) = (entities[0], ['N', 'E', 'S', 'W']);
    let out = |ray: Ray| {
        let is_changed = ray.hue != Hue::Red || ray.from != entity.cell;
        format!("{}{}", letters[ray.heading as usize], if is_changed { "'" } else { "" })
    };
    let outcome = |side| match entity.meet(Ray::entering(entity.cell, side, Hue::Red), &entities) {
        Effect::Stop => "-".into(),
        Effect::Light => "lit".into(),
        Effect::Wake => "dog".into(),
        effect => effect.rays().map(out).collect::<String>(),
    };
    Direction::ALL.map(outcome).join(" ")
}

#[test]
fn every_entity_in_every_facing_does_what_it_should_from_every_side() {
    let arrows = ["^", ">", "v", "<"];
    let corners = ["NE", "SE", "SW", "NW"];
    for (kind, facings, expected) in [
        ("Er", arrows, ["- - - -"; 4]),
        ("Rr", arrows, ["lit - - -", "- lit - -", "- - lit -", "- - - lit"]),
        ("Rb", arrows, ["- - - -"; 4]),
        ("m", corners, ["E N - -", "- S E -", "- - W S", "W - - N"]),
        ("t", corners, ["E N W S", "W S E N", "E N W S", "W S E N"]),
        ("#", arrows, ["- - - -"; 4]),
        ("B", arrows, ["S - N -", "- W - E", "S - N -", "- W - E"]),
        ("+", arrows, ["S W N E"; 4]),
        ("P1", arrows, ["S' - - -", "- S' - -", "- - S' -", "- - - S'"]),
        ("D", arrows, ["dog dog dog dog"; 4]),
        ("Frb", arrows, ["S' - - -", "- W' - -", "- - N' -", "- - - E'"]),
        ("Fbr", arrows, ["- - N' -", "- - - E'", "S' - - -", "- W' - -"]),
        ("Frr", arrows, ["S - N -", "- W - E", "S - N -", "- W - E"]),
        ("Fgb", arrows, ["- - - -"; 4]),
        ("S", arrows, ["EW - - -", "- SN - -", "- - WE -", "- - - NS"]),
        ("C", arrows, ["- - N -", "- - - E", "S - - -", "- W - -"]),
        ("Cg", arrows, ["- - - -"; 4]),
    ] {
        assert_eq!(facings.map(|facing| sides(&format!("{kind}{facing}"))), expected, "{kind}");
    }
}

#[test]
fn a_beam_flies_over_holes_and_every_receiver_must_be_lit() {
    let level = board("Er> _ . Rr< | Eb> . _ Rb<");
    assert_eq!(level.after("0,0").status, Status::Playing);
    assert_eq!(level.after("0,0 0,1").status, Status::Won);
}

#[test]
fn a_filter_gives_the_colour_of_its_other_end() {
    assert_eq!(board("Er> Frg< Fbg> Rb<").after("0,0").status, Status::Won);
}

#[test]
fn two_colours_may_not_share_a_tile_or_a_hole_but_one_colour_may() {
    let crossing = |middle, hue| board(&format!(". E{hue}v . | Er> {middle} . | . . Ry<"));
    assert_eq!(crossing(".", "b").after("1,0 0,1").status, Status::Lost);
    assert_eq!(crossing("_", "b").after("1,0 0,1").status, Status::Lost);
    assert_eq!(crossing(".", "r").after("1,0 0,1").status, Status::Playing);
    assert_eq!(crossing("+", "b").after("1,0 0,1").status, Status::Playing);
    assert_eq!(crossing("tNE", "b").after("1,0 0,1").status, Status::Playing);
}

#[test]
fn two_colours_may_not_meet_on_a_border_even_if_both_are_then_stopped() {
    let level = board("Er> Eb< | . Ry<");
    assert_eq!(level.after("0,0").status, Status::Playing);
    assert_eq!(level.after("0,0 1,0").status, Status::Lost);
}

#[test]
fn a_loss_outweighs_a_win() {
    assert_eq!(board("Rr> Sv D | . Er^ .").after("1,1").status, Status::Lost);
}

#[test]
fn a_capacitor_keeps_its_first_charge_and_passes_it_on_in_the_same_move() {
    let level = board("Er> mNW Eb< | . Cv . | . Cv . | . . Ry<");
    let red = vec![Some(Hue::Red); 2];
    assert_eq!(level.after("1,0 1,0 1,0 0,0").charges(), red);
    assert_eq!(level.after("1,0 1,0 1,0 0,0 0,0 1,0 1,0 1,0 2,0").charges(), red);
}

#[test]
fn a_mirror_turns_clockwise_and_moves_as_it_faces() {
    let level = board("mNE . Er^ | . . Rr^");
    let word = |moves, x| sketch::word(level.after(moves).at(Cell::new(x, 0)).unwrap());
    assert_eq!([word("0,0", 0), word("0,0 0,0 0,0 0,0", 0)], ["mSE", "mNE"]);
    assert_eq!(word("0,0 0,0:1,0", 1), "mSE");
}

#[test]
fn a_move_that_the_rules_forbid_is_refused_with_its_reason() {
    let level = board("mNE . _ | Er> . Rr<");
    let refusal = |from: &Position, text: &str| level.play(from, text.parse().unwrap()).err();
    for (text, why) in [
        ("1,0", EMPTY),
        ("2,1", FIXED),
        ("0,1:1,0", ROOTED),
        ("0,0:2,0", HOLE),
        ("0,0:0,1", TAKEN),
        ("0,0:0,0", TAKEN),
        ("-1,2147483647", Refusal::OFF_BOARD),
        ("0,0:2147483647,-2147483648", Refusal::OFF_BOARD),
    ] {
        assert_eq!(refusal(&level.start, text), Some(why), "{text}");
    }
    assert_eq!(refusal(&level.after("0,1"), "0,0"), Some(Refusal::OVER));
    assert!(["1", "1,2:", "1,2:3,4:5,6", ":1,2"].iter().all(|text| text.parse::<Move>().is_err()));
}

#[test]
fn the_picture_shows_entities_and_beams() {
    let level = board("Er> . mSW | _ Rb^ .");
    let picture = level.picture(&level.after("0,0"));
    assert!(picture.contains("0  Er>* -r-  mSW\n 1  _    Rb^  |r|"), "{picture}");
}

#[test]
fn one_move_may_place_a_mirror_and_face_it() {
    let level = board("Er>* . _ | mNE Rr^ .");
    assert_eq!(level.after("0,1:1,0:SW"), level.after("0,1 0,1 0,1:1,0"));
    assert_eq!(level.after("0,1:0,1:NW"), level.after("0,1 0,1 0,1"));
    assert_eq!("0,1:1,0:SW".parse::<Move>().unwrap().to_string(), "0,1:1,0:SW");
    for refused in
        ["0,1:0,1:NE", "0,1:2,0:SW", "0,1:1,1:SW", "0,0:1,0:SW", "0,1:1,0:S", "0,1:9,9:SW"]
    {
        assert!(replay(&level, &[refused]).is_err(), "{refused}");
    }
}
