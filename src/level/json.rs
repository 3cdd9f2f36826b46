//! From a file's bytes to JSON, whatever editor saved it.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::platform::{self, MAX_FILE_BYTES};

const MAX_DEPTH: usize = 32;

/// What word processors and web pages put in place of JSON's own marks, and what to say of it.
const LOOKALIKES: [(&[char], &str, &str); 2] = [
    (&['“', '”', '„', '‘', '’'], "\"", "its quotes are curly (“ ”)"),
    (&['\u{A0}', '\u{3000}'], " ", "its spaces are no-break or full-width ones"),
];

pub(super) fn parse(bytes: &[u8]) -> Result<Value, String> {
    let text = decode(bytes)?;
    // A chat program's fence round the code counts as a comment.
    let text = if text.trim_start().starts_with("```") { text.replace("```", "//") } else { text };
    if text.trim().is_empty() {
        return Err("the file is empty".into());
    }
    parse_text(&text).map_err(|error| {
        let place = |error: &serde_json::Error| (error.line(), error.column());
        // Plain marks shorten the line, so an error that stays can only come earlier.
        let is_cause = |(odd, plain, _): &&(&[char], &str, &str)| {
            parse_text(&text.replace(*odd, plain)).err().is_none_or(|e| place(&e) > place(&error))
        };
        match LOOKALIKES.iter().find(is_cause) {
            _ if error.is_data() => error.to_string(),
            _ if text.contains('\0') => "it has zero bytes; save the file as UTF-8".into(),
            Some((.., cause)) => format!("{cause} by line {}: JSON needs plain ones", error.line()),
            None => format!("broken JSON: {error}"),
        }
    })
}

fn parse_text(text: &str) -> serde_json::Result<Value> {
    let json = without_comments(text);
    let mut reader = serde_json::Deserializer::from_slice(&json);
    let value = Strict { depth: 0 }.deserialize(&mut reader)?;
    reader.end().map(|()| value)
}

/// `text` with its comments and trailing commas blanked out, and all else on the line where it was.
pub(crate) fn without_comments(text: &str) -> Vec<u8> {
    let mut json = text.as_bytes().to_vec();
    if json_strip_comments::strip_slice(&mut json).is_err() {
        // It stopped at a slash that begins no comment. With that put back, the reader reports it.
        let last_blanked = json.iter().zip(text.bytes()).rposition(|(now, was)| *now != was);
        json[last_blanked.unwrap_or(0)] = b'/';
    }
    text.match_indices('\n').for_each(|(at, _)| json[at] = b'\n');
    json
}

/// A file's text. A byte-order mark says if it is UTF-16.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err("the file is too large: the limit is 8 MiB".into());
    }
    platform::text_of(bytes).map_err(|mended| {
        let line = mended
            .split(char::REPLACEMENT_CHARACTER)
            .next()
            .unwrap_or_default()
            .split('\n')
            .count();
        format!("line {line} is not UTF-8 text; save the file as UTF-8")
    })
}

/// `text` with nothing left in it that a terminal would obey, or that would reorder a line.
pub(crate) fn plain(text: &str) -> String {
    let tame = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(tame).collect()
}

/// Builds a `Value`, but refuses deep nesting, and a repeated key, whose first value
/// `serde_json` would drop in silence.
#[derive(Clone, Copy)]
struct Strict {
    depth: usize,
}

impl Strict {
    fn inside<E: Error>(self) -> Result<Self, E> {
        if self.depth == MAX_DEPTH {
            return Err(E::custom(format!("the nesting is over {MAX_DEPTH} deep")));
        }
        Ok(Self { depth: self.depth + 1 })
    }
}

impl<'de> DeserializeSeed<'de> for Strict {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Value, D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Strict {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let inside = self.inside()?;
        let mut list = Vec::new();
        while let Some(item) = items.next_element_seed(inside)? {
            list.push(item);
        }
        Ok(Value::Array(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let inside = self.inside()?;
        let mut object = Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            if object.contains_key(&key) {
                let key = super::field::quoted(&key);
                return Err(A::Error::custom(format!("the field {key} is given twice")));
            }
            object.insert(key, entries.next_value_seed(inside)?);
        }
        Ok(Value::Object(object))
    }
}
