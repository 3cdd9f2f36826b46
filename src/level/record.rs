//! Writing JSON objects whose fields keep their order: level files and `--json` reports.

use nanoserde::{SerJson, SerJsonState};

/// A level's fields wrap at this width, so that a diff of a pack can be read.
const LINE_WIDTH: usize = 110;

/// A level that can be written as a file.
pub(crate) trait Export: super::LevelFile {
    fn write(&self) -> Record;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    /// Each as `"key":value`.
    fields: Vec<String>,
}

impl Record {
    pub(crate) fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with(mut self, key: &str, value: &(impl SerJson + ?Sized)) -> Self {
        self.fields.push(format!("{}:{}", key.serialize_json(), value.serialize_json()));
        self
    }

    /// Leaves the field out when there is no value.
    pub(crate) fn maybe(self, key: &str, value: &Option<impl SerJson>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    /// Leaves the field out when the list is empty.
    pub(crate) fn unless_empty(self, key: &str, items: &[impl SerJson]) -> Self {
        if items.is_empty() { self } else { self.with(key, items) }
    }

    pub(crate) fn without(mut self, key: &str) -> Self {
        self.fields.retain(|field| !field.starts_with(&format!("{}:", key.serialize_json())));
        self
    }

    /// These fields, then those of `more`.
    pub(crate) fn and(mut self, more: Self) -> Self {
        self.fields.extend(more.fields);
        self
    }

    pub(crate) fn line(&self) -> String {
        format!("{{{}}}", self.fields.join(","))
    }

    /// Plain fields for a person to read: `stars 3, wins 12`.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub(crate) fn words(&self) -> String {
        self.fields.join(", ").replace('"', "").replace(':', " ")
    }

    /// The object over as few lines as will hold it.
    pub(crate) fn wrapped(&self) -> String {
        let mut lines: Vec<String> = Vec::new();
        for field in &self.fields {
            match lines.last_mut() {
                Some(line) if line.len() + field.len() < LINE_WIDTH => {
                    *line += &format!(",{field}")
                }
                _ => lines.push(field.clone()),
            }
        }
        format!("{{{}}}", lines.join(",\n "))
    }
}

impl SerJson for Record {
    fn ser_json(&self, _depth: usize, state: &mut SerJsonState) {
        state.out.push_str(&self.line());
    }
}

/// A level file that holds all of `levels`.
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub(crate) fn pack_text(levels: impl IntoIterator<Item = Record>) -> String {
    let levels: Vec<_> = levels.into_iter().map(|level| level.wrapped()).collect();
    format!("{{\"levels\":[\n{}\n]}}\n", levels.join(",\n"))
}
