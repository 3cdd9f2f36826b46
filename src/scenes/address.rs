//! From an address, as chat programs and people pass it on, to the place that it names.

use percent_encoding::percent_decode_str;

use super::Route;
use super::workshop::Source;
use crate::games::{self, Code, Entry, LevelId, Occasion, date};
use crate::kit::tr;
use crate::level::plain;
use crate::puzzle::Grade;
use crate::save::SaveData;

/// A link that is forwarded may be escaped again each time.
const MOST_ESCAPES: usize = 3;
/// No address without a code is longer, and a message quotes no more.
const LONGEST: usize = 60;

/// `text` is a code, or an address such as `bloom/3`, alone or at the end of a link.
pub(crate) fn parse(text: &str, save: &SaveData, today: i32) -> Route {
    let text = unescaped(text);
    if let Some(route) = with_code(&text, save) {
        return route;
    }
    let address = tidy(&text.to_ascii_lowercase());
    let (game, path) = address.split_once('/').unwrap_or((&address, ""));
    match (games::find(game), address.as_str()) {
        (_, "") => Route::Title,
        (_, "today") => Route::Today(today),
        (_, "workshop") => Route::Drafts,
        (None, _) => Route::Unknown(address),
        (Some(game), _) => {
            within(game, path, save, today).unwrap_or_else(|why| Route::Refused(Some(game), why))
        }
    }
}

/// What follows the game in an address that has no code.
fn within(game: &'static Entry, path: &str, save: &SaveData, today: i32) -> Result<Route, String> {
    let (progress, is_puzzle) = (save.progress(game.id), game.editor.is_some());
    Ok(match path.split('/').collect::<Vec<_>>()[..] {
        [""] => Route::Select(game),
        ["play"] => return Err(tr!("code.damaged")),
        ["edit"] if is_puzzle => Route::Edit(game, Source::New),
        ["draft", id] if is_puzzle => {
            let sheet = save.draft(id).and_then(Code::read).filter(|code| code.game.id == game.id);
            let sheet =
                sheet.and_then(|code| code.sheet()).ok_or_else(|| tr!("address.no-draft"))?;
            Route::Edit(game, Source::Draft(id.to_owned(), sheet))
        }
        ["daily"] if is_puzzle => Route::daily(game, today, progress),
        ["daily", text] if is_puzzle => Route::daily(
            game,
            date::from_iso(text).ok_or_else(|| tr!("address.no-date", date = text))?,
            progress,
        ),
        ["endless", word] if is_puzzle => {
            let grade =
                Grade::from_keyword(word).ok_or_else(|| tr!("address.no-grade", grade = word))?;
            Route::Make(game, Occasion::Endless(grade))
        }
        _ => Route::Level(LevelId::parse(game, path, progress, today)?),
    })
}

/// Where `text` leads if it has a code: alone, or anywhere after `GAME/play/` or `GAME/edit/`.
fn with_code(text: &str, save: &SaveData) -> Option<Route> {
    let text = text.replace("//", "/");
    let (lower, bare) =
        (text.to_ascii_lowercase(), text.trim_start_matches(|c: char| !c.is_alphanumeric()));
    let after = |game: &'static Entry, verb| {
        let lead = format!("{}/{verb}/", game.id);
        let code = &text[lower.rfind(&lead)? + lead.len()..];
        code.contains(|c: char| c.is_ascii_alphanumeric()).then_some((Some(game), verb, code))
    };
    let edited = games::puzzles().find_map(|game| after(game, "edit"));
    let played = || games::all().iter().find_map(|game| after(game, "play"));
    let (game, verb, code) =
        edited.or_else(played).or(Code::is_meant(bare).then_some((None, "play", bare)))?;
    let route = Code::find(code).and_then(|code| match (game, verb) {
        (Some(game), _) if game.id != code.game.id => {
            Err(tr!("code.other-game", name = game.words("name"), other = code.game.words("name")))
        }
        (_, "play") => LevelId::received(&code, save.progress(code.game.id)).map(Route::Level),
        _ => Ok(Route::Edit(
            code.game,
            Source::Copy(code.sheet().ok_or_else(|| tr!("code.damaged"))?),
        )),
    });
    Some(route.unwrap_or_else(|why| Route::Refused(game, why)))
}

/// `text` without whatever was done to it on the way.
fn unescaped(text: &str) -> String {
    let unescape = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    let text = (0..MOST_ESCAPES)
        .fold(text.to_owned(), unescape)
        .replace("&#x2F;", "/")
        .replace("&#47;", "/");
    plain(&text).chars().filter_map(as_typed).collect()
}

/// The address in `text`, without whatever was put round it.
fn tidy(text: &str) -> String {
    let fragment = match text.split_once('#') {
        Some((link, fragment)) if link.contains("://") || link.contains(".htm") => fragment,
        _ => text,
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

/// A letter as it would be typed in ASCII, or nothing if it can't be seen.
fn as_typed(letter: char) -> Option<char> {
    match letter {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        '\\' => Some('/'),
        '！'..='～' => char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!')),
        _ => Some(letter),
    }
}
