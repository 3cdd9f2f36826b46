use fastrand::Rng;
use indexmap::IndexSet;
use proptest::prelude::*;

use super::super::entity::{Entity, Kind};
use super::super::rules::Floor;
use super::*;
use crate::Direction;
use crate::puzzle::Symmetry;
use crate::testing::{assert_mutant_is_handled, assert_survives_export, seeded};

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.u32(..items.len() as u32) as usize]
}

/// A level that the reader would accept, with up to `extras` entities beside its emitter, receiver
/// and one or two mirrors.
fn random_level(rng: &mut Rng, cols: usize, rows: usize, extras: u32) -> Level {
    const EXTRAS: [&str; 18] = [
        "Er", "Eb", "Eb", "Rr", "Rb", "#", "_", "_", "B", "+", "D", "D", "Frb", "S", "S", "C", "C",
        "P1",
    ];
    loop {
        let mut kinds = vec!["Er", "Rr", pick(rng, &["m", "t"]), pick(rng, &["m", "m", "t", "."])];
        kinds.extend((0..rng.u32(..=extras)).map(|_| pick(rng, &EXTRAS)));
        kinds.extend(kinds.contains(&"P1").then_some("P1"));
        let mut words = vec![".".to_owned(); cols * rows];
        for kind in kinds {
            let (x, y) = (rng.u32(..cols as u32) as usize, rng.u32(..rows as u32) as usize);
            // Facing off the board, it would mostly make the level impossible in a dull way.
            let ways = [("^", y > 0), (">", x + 1 < cols), ("v", y + 1 < rows), ("<", x > 0)];
            let inward: Vec<_> = ways.into_iter().filter(|way| way.1).map(|way| way.0).collect();
            let facing = match kind {
                "m" | "t" => pick(rng, &["NE", "SE", "SW", "NW"]),
                "#" | "_" | "+" | "D" | "." => "",
                _ => pick(rng, &inward),
            };
            let switch = if kind.starts_with('E') { pick(rng, &["", "", "*"]) } else { "" };
            words[y * cols + x] = format!("{kind}{facing}{switch}");
        }
        let level =
            board(&words.chunks(cols).map(|row| row.join(" ")).collect::<Vec<_>>().join("|"));
        if Level::from_json(&crate::level::Export::write(&level).line()).is_ok() {
            return level;
        }
    }
}

/// Tries every move from every position that they reach. Unless it `places`, a mirror is carried
/// and turned in separate moves, which is several times quicker.
fn can_be_won(level: &Level, places: bool) -> bool {
    let (mut seen, mut next) = (IndexSet::from([level.start()]), 0);
    while let Some(at) = seen.get_index(next).cloned() {
        for from in at.emitters().chain(at.mirrors()).map(|entity| entity.cell) {
            let facings = Direction::ALL.into_iter().filter(|_| places);
            let carries = level.floor.free_tiles(&at).chain([from]).flat_map(|to| {
                let placed = facings.clone().map(move |facing| Move::Place(from, to, facing));
                placed.chain([Move::Carry(from, to)])
            });
            for turn in carries.chain([Move::Press(from)]).flat_map(|step| level.play(&at, step)) {
                if turn.position.status == Status::Won {
                    return true;
                }
                seen.extend(Some(turn.position).filter(|to| to.status == Status::Playing));
            }
        }
        next += 1;
    }
    false
}

#[test]
fn on_tiny_boards_the_solver_agrees_with_an_exhaustive_search_of_moves() {
    let mut rng = Rng::with_seed(1);
    // How many were impossible and solved, without a capacitor and with one.
    let mut counts = [[0; 2]; 2];
    for nth in 0..1500 {
        let (cols, rows) = pick(&mut rng, &[(3, 2), (3, 3), (3, 3), (4, 3)]);
        let level = random_level(&mut rng, cols, rows, 5);
        let places = nth % 8 == 0 || level.start.capacitors().count() > 0;
        let (answer, is_winnable) = (level.answer(), can_be_won(&level, places));
        let picture = level.picture(&level.start);
        assert_eq!(
            answer.keyword(),
            if is_winnable { "solved" } else { "impossible" },
            "{picture}"
        );
        counts[level.start.capacitors().count().min(1)][usize::from(is_winnable)] += 1;
    }
    assert!(counts.as_flattened().iter().all(|&count| count >= 20), "{counts:?}");
}

fn turned(level: &Level, symmetry: Symmetry, at: &Position) -> (Floor, Vec<Entity>) {
    let grid = level.floor.grid;
    let mut holes: Vec<_> = level.floor.holes.iter().map(|&c| symmetry.cell(grid, c)).collect();
    holes.sort();
    let turn = |entity: &Entity| {
        // In a reflection, a mirror's two sides change places.
        let is_swapped = symmetry.mirrored && Kind::is_mirror(entity.kind);
        let facing = if is_swapped { entity.facing.clockwise() } else { entity.facing };
        let (cell, facing) = (symmetry.cell(grid, entity.cell), symmetry.direction(facing));
        Entity { cell, facing, ..*entity }
    };
    (Floor { grid: symmetry.grid(grid), holes }, at.entities.iter().map(turn).collect())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn turning_a_whole_level_turns_its_result(seed: u64, turns in 1..4_u8) {
        let (mut rng, symmetry) = (Rng::with_seed(seed), Symmetry { mirrored: false, turns });
        let level = random_level(&mut rng, 5, 4, 9);
        let (floor, entities) = turned(&level, symmetry, &level.start);
        let (mut here, mut there) = (level.start(), floor.settle(entities).0);
        let image = |cell| symmetry.cell(level.floor.grid, cell);
        for _ in 0..30 {
            let step = pick(&mut rng, &level.floor.moves(&here)[..]);
            let step = if rng.bool() { step } else { Move::Press(here.emitters().last().unwrap().cell) };
            let Ok((next, trace)) = level.floor.play(&here, step) else { break };
            let (next_there, trace_there) = floor.play(&there, match step {
                Move::Press(cell) => Move::Press(image(cell)),
                Move::Carry(from, to) => Move::Carry(image(from), image(to)),
                Move::Place(from, to, way) => Move::Place(image(from), image(to), symmetry.direction(way)),
            }).unwrap();
            let mut lit: Vec<_> = trace.lit.into_iter().map(image).collect();
            lit.sort();
            prop_assert_eq!((next.status, lit), (next_there.status, trace_there.lit));
            prop_assert_eq!(&turned(&level, symmetry, &next).1, &next_there.entities);
            here = next;
            there = next_there;
        }
    }

    #[test]
    fn a_level_turned_or_mirrored_gets_the_same_verdict(seed: u64, nth in 1..8_usize) {
        let level = random_level(&mut Rng::with_seed(seed), 5, 4, 4);
        prop_assume!(level.start.capacitors().count() == 0);
        let (floor, entities) = turned(&level, Symmetry::all().nth(nth).unwrap(), &level.start);
        let image = Level { start: floor.settle(entities).0, floor, ..level.clone() };
        prop_assert_eq!(image.answer().keyword(), level.answer().keyword());
    }

    #[test]
    fn a_level_survives_export(seed: u64) {
        assert_survives_export(&random_level(&mut Rng::with_seed(seed), 6, 5, 14));
    }

    #[test]
    fn the_reader_never_panics_on_a_mutated_file(seed: u64) {
        assert_mutant_is_handled(&random_level(&mut Rng::with_seed(seed), 6, 5, 14), seed);
    }
}
