//! What keeps a level from being played.

use std::fmt::Display;

use serde_json::Value;

use super::{Cell, Problem};
use crate::strings::{self, Language};

/// One thing that is wrong with a level, or still missing from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub(crate) key: &'static str,
    pub(crate) cells: Vec<Cell>,
    field: String,
    values: Vec<(&'static str, String)>,
}

impl Flaw {
    /// `key` is its string's, and `field` the part of a level file that it is in, such as `walls[2]`.
    pub fn new(key: &'static str, field: impl Display) -> Self {
        Self { key, cells: Vec::new(), field: field.to_string(), values: Vec::new() }
    }

    /// With one more cell that it concerns. The first is its string's `{cell}`.
    pub fn at(mut self, cell: Cell) -> Self {
        self.cells.push(cell);
        self.with("cell", cell)
    }

    /// With a value for a blank in its string.
    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.values.push((name, value.to_string()));
        self
    }

    /// As a refusal of the `level` in a file, which points to its cell's place in a list of cells.
    pub(super) fn in_file(&self, level: &Value) -> Problem {
        let is_here = |item: &Value| {
            let is = |nth: usize, n: i32| item[nth].as_f64() == Some(n.into());
            self.cells.first().is_some_and(|cell| is(0, cell.x) && is(1, cell.y))
        };
        let index = level[&self.field].as_array().and_then(|items| items.iter().position(is_here));
        let index = index.map(|index| format!("[{index}]")).unwrap_or_default();
        let values: Vec<_> =
            self.values.iter().map(|(name, v)| (*name, v as &dyn Display)).collect();
        Problem::new(
            &(self.field.clone() + &index),
            strings::fill(Language::English, self.key, &values),
        )
    }
}
