//! What a shipped level must be.

use super::bits::{Bits, Cells};
use super::curriculum::{self, Block, Role};
use super::element::Element;
use super::level::{LISTS, Level, List};
use super::solve::{Aim, Limits};
use crate::Status;
use crate::puzzle::{Answer, Fault, Puzzle, Symmetry};

/// A change to a level, in words and in deed.
type Edit = (&'static str, fn(&mut Level));

fn clear(level: &mut Level, lists: &[List]) {
    lists.iter().for_each(|&list| level[list] = Cells::default());
}

fn to_walls(level: &mut Level, list: List) {
    level[List::Walls] = level[List::Walls] | std::mem::take(&mut level[list]);
}

/// Without the second edits, most springs, buttons and crates that pass are only walls.
fn edits(element: Element) -> &'static [Edit] {
    use List::*;
    match element {
        Element::Sleepers => &[("the sleepers awake", |level| clear(level, &[Sleepers]))],
        Element::Ice => &[
            ("no ice", |level| clear(level, &[Ice])),
            ("walls for ice", |level| to_walls(level, Ice)),
        ],
        Element::Slime => &[("no slime", |level| clear(level, &[Slime, Green]))],
        Element::Hypno => &[("no hypno", |level| clear(level, &[Hypno]))],
        Element::Springs => &[
            ("no springs", |level| clear(level, &[Springs])),
            ("walls for springs", |level| to_walls(level, Springs)),
        ],
        Element::Tunnels => &[("no tunnels", |level| level.tunnels.clear())],
        Element::Buttons => &[
            ("no buttons or bricks", |level| {
                level.buttons = Default::default();
                level.bricks = Default::default();
                clear(level, &[BricksDown]);
            }),
            ("no buttons", |level| level.buttons = Default::default()),
        ],
        Element::Crates => &[
            ("no crates or powerlifters", |level| clear(level, &[Crates, Powerlifters])),
            ("no powerlifters", |level| clear(level, &[Powerlifters])),
        ],
    }
}

/// Whether `edit` is proved to change a level's `par`, within that many `positions`.
pub(super) fn changes_par(
    level: &Level,
    edit: fn(&mut Level),
    par: usize,
    positions: usize,
) -> bool {
    let mut edited = level.clone();
    edit(&mut edited);
    let limits = Limits { positions, flicks: par, aim: Aim::Par, ..Limits::PROOF };
    match edited.searcher(&edited.start(), limits).finish() {
        Answer::Solved(moves) => moves.len() < par,
        answer => answer == Answer::Impossible,
    }
}

/// The edits of `element` that leave par as it is.
pub(super) fn idle_edits(
    level: &Level,
    element: Element,
    par: usize,
    positions: usize,
) -> impl Iterator<Item = &'static str> {
    let is_idle = move |&&(_, edit): &&Edit| !changes_par(level, edit, par, positions);
    edits(element).iter().filter(is_idle).map(|&(words, _)| words)
}

/// The same for two levels exactly when one is the other turned or mirrored, whatever their targets,
/// their text and the numbers of their groups.
pub(super) fn essence(level: &Level) -> impl Ord + use<> {
    let image = |symmetry: Symmetry| {
        let grid = symmetry.grid(level.grid);
        let index = |cell| grid.index(symmetry.cell(level.grid, cell));
        let moved = |set| Cells::of(level.cells(set).into_iter().map(index));
        let lists = LISTS.map(|(list, _)| (list != List::Targets).then(|| moved(level[list])));
        let mut tunnels: Vec<_> = level.tunnels.iter().map(|t| Cells::of(t.map(index))).collect();
        let mut groups: Vec<_> =
            level.buttons.into_iter().zip(level.bricks).map(|(a, b)| [a, b].map(moved)).collect();
        tunnels.sort();
        groups.sort();
        (grid, lists, tunnels, groups)
    };
    Symmetry::all().map(image).min()
}

/// The gates that `campaign[index]` fails.
pub(super) fn faults(campaign: &[Level], index: usize) -> Vec<Fault> {
    let level = &campaign[index];
    let mut faults = match curriculum::places().nth(index) {
        Some(place) => faults_in(level, place.block),
        None => vec![Fault::new("band", "the curriculum has no place for it")],
    };
    let own = essence(level);
    let is_twin = |&other: &usize| other != index && essence(&campaign[other]) == own;
    if let Some(twin) = (0..campaign.len()).find(is_twin) {
        faults.push(Fault::new("unique", format!("it is level {} turned or mirrored", twin + 1)));
    }
    faults
}

/// The gates that a level fails by itself, as one of `block`.
pub(super) fn faults_in(level: &Level, block: &Block) -> Vec<Fault> {
    let answer = level.solver().finish();
    let mut faults = level.claims.faults(level, &answer);
    let Some(moves) = answer.solution() else { return faults };
    let (par, stars) = (moves.len(), level.stars(&level.after(moves)));
    let mut fail = |gate, detail: String| faults.push(Fault::new(gate, detail));

    if level.claims.par.is_none() {
        fail("par", format!("it gives no par, which is {par}"));
    }
    if !block.pars.contains(&par) {
        let (least, most) = block.pars.clone().into_inner();
        fail("band", format!("par {par} is outside {least} to {most}"));
    }
    if stars < 3 {
        fail("stars", format!("the best par solution earns {stars} of the three stars"));
    }
    for element in level.elements() {
        for edit in idle_edits(level, element, par, Limits::PROOF.positions) {
            fail("weight", format!("par is still {par} with {edit}"));
        }
    }
    let start = level.start();
    let fatal = level.turns(&start).find(|(_, turn)| level.status(&turn.position) == Status::Lost);
    if let Some((flick, _)) = fatal.filter(|_| block.role == Role::Teach) {
        fail("safe", format!("the first flick {flick} is fatal"));
    }
    faults
}
