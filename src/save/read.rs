//! From stored bytes to a save, keeping every value that can be read.

use serde_json::{Value, json};

use super::data::{SaveData, Settings, VERSION};
use crate::level::{decode, without_comments};

/// Why some bytes are no save of this version's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Broken,
    Newer,
}

pub(super) struct Reading {
    pub(super) data: SaveData,
    /// Some value in it was not as this program writes it.
    pub(super) was_damaged: bool,
}

pub(super) fn read(bytes: &[u8]) -> Result<Reading, Unreadable> {
    let text = decode(bytes).map_err(|_| Unreadable::Broken)?;
    let mut json: Value =
        serde_json::from_slice(&without_comments(&text)).map_err(|_| Unreadable::Broken)?;
    let has_version = json["version"] == VERSION;
    if json["version"].as_u64() > Some(VERSION.into()) {
        return Err(Unreadable::Newer);
    } else if !has_version && !json["games"].is_object() {
        return Err(Unreadable::Broken);
    }
    json["version"] = VERSION.into();
    let (mut data, was_damaged) = match serde_json::from_value::<SaveData>(json.clone()) {
        Ok(data) => (data, !has_version),
        Err(_) => {
            salvage(&mut json, &|whole| serde_json::from_value::<SaveData>(whole).is_ok());
            (serde_json::from_value(json.clone()).map_err(|_| Unreadable::Broken)?, true)
        }
    };
    // A volume that isn't given is the usual one, not silence.
    let usual = Settings::default();
    if json["settings"]["music"]["percent"].is_null() {
        data.settings.music.percent = usual.music.percent;
    }
    if json["settings"]["effects"]["percent"].is_null() {
        data.settings.effects.percent = usual.effects.percent;
    }
    Ok(Reading { data, was_damaged })
}

/// Cuts out of `value` whatever can't be read, and says whether any of it can be kept.
///
/// `fits` tries a value in this one's place, in a save that holds nothing else. So the types in
/// `document.rs` remain the only statement of what is legal.
fn salvage(value: &mut Value, fits: &dyn Fn(Value) -> bool) -> bool {
    if fits(value.clone()) {
        return true;
    }
    match value {
        Value::Object(fields) if fits(json!({})) => {
            fields.retain(|key, field| {
                // The moves after a lost one would be played on the wrong position.
                if let (Value::Array(moves), "moves" | "earlierMoves") = (&mut *field, key.as_str())
                {
                    moves.truncate(moves.iter().take_while(|step| step.is_string()).count());
                }
                salvage(field, &|field| fits(json!({ key: field })))
            });
            true
        }
        Value::Array(items) if fits(json!([])) => {
            items.retain_mut(|item| salvage(item, &|item| fits(json!([item]))));
            true
        }
        // A whole number may be written `40.0`.
        Value::Number(number) => {
            let whole = number.as_f64().filter(|number| number.fract() == 0.0);
            *value = whole.map(|whole| whole as i64).into();
            fits(value.clone())
        }
        _ => false,
    }
}
