//! A level's par and solution.

use std::fmt::Display;

use crate::level::{Field, Fields, Problem, Record};

/// What a level file says of its own answer. No solver reads this; `check` tests it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claims<Move> {
    pub(crate) par: Option<usize>,
    pub(crate) solution: Option<Vec<Move>>,
}

impl<Move> Default for Claims<Move> {
    fn default() -> Self {
        Self { par: None, solution: None }
    }
}

impl<Move: std::str::FromStr<Err: Display> + Display> Claims<Move> {
    pub(crate) fn read(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self {
            par: fields.optional("par", |field| field.integer(1..=9999))?,
            solution: fields.optional("solution", |field| field.list(Field::parsed))?,
        })
    }

    pub(crate) fn write(&self) -> Record {
        let solution = self.solution.as_deref().map(move_texts);
        Record::new().maybe("par", &self.par).maybe("solution", &solution)
    }
}

pub(crate) fn move_texts(moves: &[impl Display]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}
