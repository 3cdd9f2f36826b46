//! Boards as text, for `replay`, the small pictures, the examples and the tests.

use super::entity::{Entity, Hue, Kind};
use super::rules::Floor;
use crate::Direction;
use crate::puzzle::{Cell, Grid};

/// What the words of a sketch stand for.
pub const KEY: &str = "\
E emitter (* on), R receiver, m mirror, t two-sided mirror, # wall, D dog, _ hole, B bridge,
+ cross bridge, P portal, F filter (front, back), S splitter, C capacitor; r g b y colours;
^ > v < facing; -r- |r| +r+ a beam";
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

pub(super) fn initial(hue: Hue) -> char {
    char::from(hue.keyword().as_bytes()[0])
}

/// An entity as a word, such as `Er>*` or `mNE`. See [`KEY`].
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub(super) fn word(entity: &Entity) -> String {
    let arrow = ARROWS[entity.facing as usize];
    let corner = entity.kind.facings()[entity.facing as usize];
    match entity.kind {
        Kind::Emitter(hue) => {
            format!("E{}{arrow}{}", initial(hue), entity.power.map_or("", |_| "*"))
        }
        Kind::Receiver(hue) => format!("R{}{arrow}", initial(hue)),
        Kind::Mirror => format!("m{corner}"),
        Kind::TwoSidedMirror => format!("t{corner}"),
        Kind::Wall => "#".into(),
        Kind::Bridge => format!("B{arrow}"),
        Kind::CrossBridge => "+".into(),
        Kind::Portal(pair) => format!("P{}{arrow}", pair + 1),
        Kind::Dog => "D".into(),
        Kind::Filter(front, back) => format!("F{}{}{arrow}", initial(front), initial(back)),
        Kind::Splitter => format!("S{arrow}"),
        Kind::Capacitor => format!("C{}{arrow}", String::from_iter(entity.power.map(initial))),
    }
}

/// The entity that [`word`] spells so, if any.
pub(super) fn entity(word: &str, cell: Cell) -> Option<Entity> {
    let mut letters = word.chars();
    let first = letters.next()?;
    let rest = letters.as_str();
    let hue = |nth| Hue::ALL.into_iter().find(|&hue| rest.chars().nth(nth) == Some(initial(hue)));
    let kind = match first {
        'E' => Kind::Emitter(hue(0)?),
        'R' => Kind::Receiver(hue(0)?),
        'm' => Kind::Mirror,
        't' => Kind::TwoSidedMirror,
        '#' => Kind::Wall,
        'B' => Kind::Bridge,
        '+' => Kind::CrossBridge,
        'P' => Kind::Portal(rest.chars().next()?.to_digit(10)?.checked_sub(1)? as u8),
        'D' => Kind::Dog,
        'F' => Kind::Filter(hue(0)?, hue(1)?),
        'S' => Kind::Splitter,
        'C' => Kind::Capacitor,
        _ => return None,
    };
    let facing = (0..4).find(|&n| rest.contains(ARROWS[n]) || rest == kind.facings()[n]);
    let power = hue(0).filter(|_| rest.ends_with('*') || kind == Kind::Capacitor);
    Some(Entity { cell, kind, facing: Direction::ALL[facing.unwrap_or(0)], power })
}

/// Whether `text` is exactly the word for something that a level file can hold.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn can_begin(text: &str) -> bool {
    let Some(entity) = entity(text, Cell::default()) else { return matches!(text, "." | "_") };
    word(&entity) == text && (entity.kind != Kind::Capacitor || entity.power.is_none())
}

/// A board drawn as rows of words, split by `|`.
pub(super) fn board(drawing: &str) -> (Floor, Vec<Entity>) {
    let mut floor = Floor { grid: Grid::new(0, 0), holes: Vec::new() };
    let mut entities = Vec::new();
    for (row, y) in drawing.split('|').zip(0..) {
        for (word, x) in row.split_whitespace().zip(0..) {
            floor.grid = Grid::new(floor.grid.cols.max(x + 1), y + 1);
            floor.holes.extend((word == "_").then_some(Cell::new(x, y)));
            entities.extend(entity(word, Cell::new(x, y)));
        }
    }
    (floor, entities)
}
