//! From an address, as chat programs and people pass it on, to the place that it names.

use percent_encoding::percent_decode_str;

use super::Route;
use crate::games::{self, LevelId};
use crate::kit::tr;
use crate::level::plain;
use crate::save::SaveData;

/// A link that is forwarded may be escaped again each time.
const MOST_ESCAPES: usize = 3;
/// No address is longer, and a message quotes no more.
const LONGEST: usize = 60;

/// `text` is an address such as `bloom/3`, alone or at the end of a link.
pub(crate) fn parse(text: &str, save: &SaveData, today: i32) -> Route {
    let address = tidy(text);
    let (game, path) = address.split_once('/').unwrap_or((&address, ""));
    match games::find(game) {
        _ if address.is_empty() => Route::Title,
        None => Route::Refused(None, tr!("address.no-game", address = address)),
        Some(game) if path.is_empty() => Route::Select(game),
        Some(game) => match LevelId::parse(game, path, save.progress(game.id), today) {
            Ok(level) => Route::Level(level),
            Err(why) => Route::Refused(Some(game), why),
        },
    }
}

/// The address in `text`, without whatever was put round it or done to it on the way.
fn tidy(text: &str) -> String {
    let unescape = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    let text = (0..MOST_ESCAPES)
        .fold(text.to_owned(), unescape)
        .replace("&#x2F;", "/")
        .replace("&#47;", "/");
    let text: String = plain(&text).chars().filter_map(as_typed).collect();
    let fragment = match text.split_once('#') {
        Some((link, fragment)) if link.contains("://") || link.contains(".htm") => fragment,
        _ => &text,
    };
    // A browser adds this to a link to some words of a page.
    let fragment = fragment.split(":~:").next().unwrap_or_default();
    let fragment = fragment.trim_start_matches(|c: char| !c.is_alphanumeric());
    let is_part = |c: char| c.is_ascii_alphanumeric() || "/-".contains(c);
    let (address, rest) =
        fragment.split_at(fragment.find(|c| !is_part(c)).unwrap_or(fragment.len()));
    // In `bloom 3` or `bloom/1.5` the number is meant, and to drop it would open another level.
    let is_cut_short = rest.chars().nth(1).is_some_and(|c| c.is_ascii_digit())
        && (rest.starts_with(['.', ',']) || !address.ends_with(|c: char| c.is_ascii_digit()));
    let address = if is_cut_short || address.is_empty() { fragment } else { address };
    let parts: Vec<_> =
        address.trim_end_matches('-').split('/').filter(|part| !part.is_empty()).collect();
    parts.join("/").chars().take(LONGEST).collect()
}

/// A letter as it would be typed in lower-case ASCII, or nothing if it can't be seen.
fn as_typed(letter: char) -> Option<char> {
    let letter = match letter {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => return None,
        '\\' => '/',
        '！'..='～' => char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!'))?,
        _ => letter,
    };
    Some(letter.to_ascii_lowercase())
}
