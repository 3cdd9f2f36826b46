//! Typed access to a level's JSON. Every value knows its path, so every refusal can name it.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_json::{Map, Value};

use super::plain;

/// A file of nothing but unknown fields must not bury the terminal.
const MAX_WARNINGS: usize = 20;
const MAX_QUOTED: usize = 40;
/// The most characters in a name, an id or any other text but a tip.
pub(crate) const MAX_NAME: usize = 80;

/// What is wrong with one level, and in which field.
#[derive(Debug)]
pub struct Problem(String);

impl Problem {
    /// `field` is a path such as `walls[2]`, or empty for the level as a whole.
    pub(crate) fn new(field: &str, cause: impl Display) -> Self {
        Self(if field.is_empty() { cause.to_string() } else { format!("{field}: {cause}") })
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One value in a level.
pub struct Field<'a, 'w> {
    value: &'a Value,
    path: String,
    warnings: &'w RefCell<Vec<String>>,
}

impl<'a, 'w> Field<'a, 'w> {
    pub(super) fn root(value: &'a Value, warnings: &'w RefCell<Vec<String>>) -> Self {
        Self { value, path: String::new(), warnings }
    }

    pub(super) fn value(&self) -> &'a Value {
        self.value
    }

    /// A refusal that names this field.
    pub fn problem(&self, cause: impl Display) -> Problem {
        Problem::new(&self.path, cause)
    }

    fn expected(&self, what: impl Display) -> Problem {
        let found = match self.value {
            Value::String(text) => format!("the text {}", quoted(text)),
            Value::Array(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".into(),
            other => other.to_string(),
        };
        self.problem(format!("expected {what}, but found {found}"))
    }

    /// A whole number, which may be written `3.0`.
    pub fn integer<T>(&self, range: RangeInclusive<T>) -> Result<T, Problem>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let whole = self.value.as_f64().filter(|number| number.fract() == 0.0);
        let whole = whole.ok_or_else(|| self.expected("a whole number"))?;
        let number = T::try_from(self.value.as_i64().unwrap_or(whole as i64)).ok();
        number.filter(|number| range.contains(number)).ok_or_else(|| self.out_of(&range))
    }

    fn out_of(&self, range: &RangeInclusive<impl Display>) -> Problem {
        let (low, high) = (range.start(), range.end());
        self.problem(format!("{} is out of range: it must be from {low} to {high}", self.value))
    }

    pub(crate) fn flag(&self) -> Result<bool, Problem> {
        self.value.as_bool().ok_or_else(|| self.expected("true or false"))
    }

    /// An author's name for something, made safe to show anywhere.
    pub fn text(&self) -> Result<String, Problem> {
        self.text_up_to(MAX_NAME)
    }

    pub(super) fn text_up_to(&self, most: usize) -> Result<String, Problem> {
        let text = self.value.as_str().ok_or_else(|| self.expected("text"))?;
        match text.chars().count() {
            length if length <= most => Ok(plain(text)),
            length => {
                Err(self
                    .problem(format!("it is {length} characters long, and the limit is {most}")))
            }
        }
    }

    /// One of `choices`, in any letter case.
    pub fn keyword<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Problem> {
        let word = self.value.as_str().unwrap_or_default().trim();
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        found.map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| quoted(name)).collect();
            self.expected(format!("one of {}", names.join(", ")))
        })
    }

    /// Text that spells a value, such as a move.
    pub(crate) fn parsed<T: FromStr<Err: Display>>(&self) -> Result<T, Problem> {
        let text = self.text()?;
        text.parse().map_err(|error| self.problem(format!("{}: {error}", quoted(&text))))
    }

    /// A list, with each item read by `read`.
    pub fn list<T>(
        &self,
        read: impl FnMut(&Self) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        self.list_of(0..=usize::MAX, read)
    }

    /// A list whose length lies in `length`.
    pub(crate) fn list_of<T>(
        &self,
        length: RangeInclusive<usize>,
        mut read: impl FnMut(&Self) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        let items = self.items(length)?.iter().enumerate();
        items.map(|(index, value)| read(&self.item(index, value))).collect()
    }

    /// A list of exactly `N` values that each mean something else, such as `[x, y, group]`.
    pub(crate) fn tuple<const N: usize>(&self) -> Result<[Self; N], Problem> {
        let items = self.items(N..=N)?;
        Ok(std::array::from_fn(|index| self.item(index, &items[index])))
    }

    fn items(&self, length: RangeInclusive<usize>) -> Result<&'a [Value], Problem> {
        let items = self.value.as_array().filter(|items| length.contains(&items.len()));
        items.map(Vec::as_slice).ok_or_else(|| {
            self.expected(match length.into_inner() {
                (0, usize::MAX) => "a list".into(),
                (least, usize::MAX) => format!("a list of at least {least}"),
                (least, most) if least == most => format!("a list of {least}"),
                (least, most) => format!("a list of {least} to {most}"),
            })
        })
    }

    fn item(&self, index: usize, value: &'a Value) -> Self {
        Self { value, path: format!("{}[{index}]", self.path), warnings: self.warnings }
    }

    /// An object. Each of its fields that isn't in `known` gives a warning.
    pub(crate) fn object(&self, known: &[&str]) -> Result<Fields<'a, 'w>, Problem> {
        let object = self.value.as_object().ok_or_else(|| self.expected("an object"))?;
        let mut warnings = self.warnings.borrow_mut();
        let unknown = object.keys().filter(|key| !known.contains(&key.as_str()));
        for key in unknown.take(MAX_WARNINGS.saturating_sub(warnings.len())) {
            let mut warning = format!("unknown field {}", quoted(key));
            if let Some(nearest) = nearest(key, known) {
                warning += &format!(" (the nearest known one is {})", quoted(nearest));
            }
            warnings.push(self.problem(warning).0);
        }
        Ok(Fields { object, path: self.path.clone(), warnings: self.warnings })
    }
}

/// The fields of one object in a level. `null` counts as absent.
pub struct Fields<'a, 'w> {
    object: &'a Map<String, Value>,
    path: String,
    warnings: &'w RefCell<Vec<String>>,
}

impl<'a, 'w> Fields<'a, 'w> {
    /// A refusal that names this object.
    pub fn problem(&self, cause: impl Display) -> Problem {
        Problem::new(&self.path, cause)
    }

    /// A field that may be absent.
    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Field<'a, 'w>) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.get(key).as_ref().map(read).transpose()
    }

    /// A field that must be there, read by `read`.
    pub fn required<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Field<'a, 'w>) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let missing = || self.problem(format!("the field {} is missing", quoted(key)));
        read(&self.get(key).ok_or_else(missing)?)
    }

    /// An optional list, empty if it is absent.
    pub fn list<T>(
        &self,
        key: &str,
        read: impl FnMut(&Field<'a, 'w>) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        Ok(self.optional(key, |field| field.list(read))?.unwrap_or_default())
    }

    fn get(&self, key: &str) -> Option<Field<'a, 'w>> {
        let value = self.object.get(key).filter(|value| !value.is_null())?;
        let path = if self.path.is_empty() { key.into() } else { format!("{}.{key}", self.path) };
        Some(Field { value, path, warnings: self.warnings })
    }
}

/// The known field that `key` is a slip for, if any is near enough.
fn nearest<'k>(key: &str, known: &[&'k str]) -> Option<&'k str> {
    let key = key.chars().take(MAX_QUOTED).collect::<String>().to_ascii_lowercase();
    let distance = |name: &&str| strsim::osa_distance(&key, &name.to_ascii_lowercase());
    let nearest = known.iter().copied().min_by_key(distance)?;
    (distance(&nearest) <= key.len().div_ceil(4)).then_some(nearest)
}

/// `text` in quotes, cut short enough for a message.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}
