use std::collections::HashSet;

use fastrand::Rng;
use proptest::prelude::*;

use super::super::bits::{Bits, Cells};
use super::super::flick::Beat;
use super::super::solve::Limits;
use super::*;
use crate::puzzle::Grid;
use crate::testing::{assert_mutant_is_handled, assert_survives_export, seeded};

/// A level that the reader would accept. Its things lie in a pen of five by five in the last corner,
/// so that a search stays small while it uses the highest bits of each width of set.
pub(super) fn random_level(seed: u64) -> Level {
    let mut rng = Rng::with_seed(seed);
    let mut pick = |count: usize| rng.u32(0..count as u32) as usize;
    loop {
        let (cols, rows) = [(6, 6), (8, 8), (9, 8), (11, 11), (12, 11), (12, 12)][pick(6)];
        let mut level = Level::bare(Grid::new(cols, rows));
        let depth = |cell: Cell| (cell.x + 5 - cols).min(cell.y + 5 - rows);
        let mut free: Vec<_> = level.grid.cells().filter(|&cell| depth(cell) >= 0).collect();
        for cell in level.grid.cells().filter(|&cell| depth(cell) == -1 && pick(8) > 0) {
            level.put(cell, "#");
        }
        let monsters = ["M", "M", "Z", "G", "H", "H", "P", "GP", "HP~", "ZH", "GH"];
        let mut words = vec!["o"; 3];
        words.extend((0..3 + pick(3)).map(|_| monsters[pick(monsters.len())]));
        let things =
            ["#", "#", "#", "^", "*", "*", "~", "%", "C", "C~", "t0 t0", "b0 B0", "b0 _0", "b1 _1"];
        words.extend(things.iter().filter(|_| pick(2) == 0).flat_map(|words| words.split(' ')));
        for word in words.into_iter().take(free.len()) {
            level.put(free.swap_remove(pick(free.len())), word);
        }
        if level.status(&level.start()) == Status::Playing {
            return level;
        }
    }
}

/// Par and the most stars at par, by playing every flick in every position, with no packing and no
/// pruning. None if there are too many positions to try.
fn brute_force(level: &Level) -> Option<Option<(usize, u8)>> {
    let (mut seen, mut layer) = (HashSet::from([level.start()]), vec![level.start()]);
    for par in 1.. {
        let next = layer.iter().flat_map(|at| level.turns(at)).map(|(_, turn)| turn.position);
        layer = next.filter(|at| seen.insert(at.clone())).collect();
        let wins = layer.iter().filter(|at| level.status(at) == Status::Won);
        match wins.map(|at| level.stars(at)).max() {
            Some(stars) => return Some(Some((par, stars))),
            None if layer.is_empty() => return Some(None),
            None if seen.len() > 3000 => break,
            None => {}
        }
    }
    None
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn par_and_its_stars_equal_a_brute_force_searchs(seed: u64) {
        let level = random_level(seed);
        let expected = brute_force(&level);
        prop_assume!(expected.is_some());
        let found = match level.solver().finish() {
            Answer::Solved(moves) => {
                let end = level.after(&moves);
                prop_assert_eq!(level.status(&end), Status::Won);
                Some((moves.len(), level.stars(&end)))
            }
            answer => {
                prop_assert_eq!(answer, Answer::Impossible);
                None
            }
        };
        prop_assert_eq!(Some(found), expected, "{}", level.shows(""));
    }

    #[test]
    fn a_flick_ends_keeps_every_monster_and_leaves_each_where_its_path_does(seed: u64) {
        let (level, mut rng) = (random_level(seed), Rng::with_seed(seed));
        let mut at = level.start();
        for _ in 0..8 {
            let mut safe = Vec::new();
            for (_, turn) in level.turns(&at) {
                // A walk is straight, but for each spring once and for one jump.
                let longest = 12 * (level[List::Springs].count() + 2);
                prop_assert!(turn.events.iter().all(|walk| walk.steps() <= longest));
                let last = turn.events.last().and_then(|walk| walk.beats.last());
                let dies = matches!(last, Some(Beat::Fall | Beat::Pop(_)));
                prop_assert_eq!(dies, level.status(&turn.position) == Status::Lost);
                if dies {
                    continue;
                }
                let state = turn.position.state;
                prop_assert_eq!(state.monsters.count(), level[List::Monsters].count());
                let ends = level.cells(at.state.monsters).into_iter();
                let ends = ends.map(|cell| level.grid.index(level.follow(&turn.events, cell)));
                prop_assert_eq!(Cells::of(ends), state.monsters);
                let bricks = super::super::level::union(&level.bricks) & !state.sunken;
                let solid = level[List::Walls] | level[List::Springs] | state.ice | bricks;
                prop_assert!(!state.monsters.meets(solid | state.crates) && !state.crates.meets(solid));
                safe.push(turn.position);
            }
            if safe.is_empty() {
                break;
            }
            at = safe.swap_remove(rng.u32(0..safe.len() as u32) as usize);
        }
    }

    #[test]
    fn a_level_survives_export_and_a_damaged_file_is_refused_or_read_whole(seed: u64) {
        assert_survives_export(&random_level(seed));
        assert_mutant_is_handled(&random_level(seed), seed);
    }
}

#[test]
fn the_random_levels_have_every_element_and_every_kind_of_answer() {
    let levels: Vec<_> = (0..200).map(random_level).collect();
    assert!(levels.iter().any(|level| level.elements().count() == 8));
    let pars: HashSet<_> =
        levels.iter().map(|l| l.solver().finish().solution().map(<[_]>::len)).collect();
    assert!([None, Some(1), Some(3), Some(5)].iter().all(|par| pars.contains(par)), "{pars:?}");
}

#[test]
fn a_search_gives_the_same_answer_in_slices_and_gives_up_at_its_limit() {
    let level = &Level::shipped()[74];
    let mut sliced = level.solver();
    let slices = (1..).find(|_| sliced.advance(7).is_some()).unwrap();
    assert!(slices > 20);
    assert_eq!(sliced.finish(), level.solver().finish());
    let limits = Limits { positions: 10, ..Limits::PROOF };
    assert_eq!(level.searcher(&level.start(), limits).finish(), Answer::GaveUp);
}

#[test]
fn a_table_whose_flicks_are_long_uses_up_its_work_in_fewer_positions() {
    let slow = Level::from_json(include_str!("../../../../tests/cases/jelly-worst.json")).unwrap();
    let positions = |level: &Level| {
        let limits = Limits { work: 100_000, ..Limits::PROOF };
        let mut search = level.searcher(&level.start(), limits);
        assert_eq!(search.advance(110_000), Some(Answer::GaveUp));
        search.positions()
    };
    let plain = Level::from_json(include_str!("../../../../tests/cases/jelly-bench.json")).unwrap();
    assert!(3 * positions(&slow) < positions(&plain));
}
