//! Fitting words into a box, in English and Japanese.

use std::ops::Range;

use super::glyphs::{MISSING_ADVANCE, advance};
use super::{Color, Rect};

/// The distance between baselines, in ems.
pub(crate) const LEADING: f32 = 1.32;
/// Text that doesn't fit shrinks, but to no less than this.
const SMALLEST: f32 = 11.0;

/// Words to draw, centred in a box. They wrap, then shrink, to fit it.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub(super) words: &'a str,
    pub(super) rect: Rect,
    size: f32,
    pub(super) color: Option<Color>,
    /// Where it sits across and down its box, each from 0 to 1.
    pub(super) align: (f32, f32),
}

impl<'a> Text<'a> {
    /// In the theme's ink, at the ordinary size.
    pub fn new(words: &'a str, rect: Rect) -> Self {
        Self { words, rect, size: 16.0, color: None, align: (0.5, 0.5) }
    }

    /// One short line centred on a point, such as a number on a board.
    pub(crate) fn at(words: &'a str, center: glam::Vec2, size: f32) -> Self {
        Self::new(words, Rect::around(center, glam::vec2(width(words) * 1.01, LEADING) * size))
            .size(size)
    }

    /// The height of an em.
    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Its colour.
    pub fn color(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }

    pub(crate) fn left(self) -> Self {
        Self { align: (0.0, self.align.1), ..self }
    }

    pub(crate) fn right(self) -> Self {
        Self { align: (1.0, self.align.1), ..self }
    }

    pub(crate) fn top(self) -> Self {
        Self { align: (self.align.0, 0.0), ..self }
    }

    /// The height that it takes in its box.
    pub(crate) fn height(&self) -> f32 {
        let set = self.set();
        set.lines.len() as f32 * set.size * LEADING
    }

    /// Whether all of it can be shown in its box.
    pub(crate) fn fits(&self) -> bool {
        !self.set().is_cut
    }

    /// The size to which it shrinks in its box.
    pub(crate) fn fitted_size(&self) -> f32 {
        self.set().size
    }

    pub(super) fn set(&self) -> SetText {
        let mut size = self.size;
        loop {
            let room = self.rect.w / size;
            let most_lines = ((self.rect.h / (size * LEADING) + 0.05) as usize).max(1);
            let (mut lines, whole_words) = wrap(self.words, room);
            let fits = lines.len() <= most_lines;
            if (fits && whole_words) || size <= SMALLEST || size.is_nan() {
                if fits && lines.len() > 1 {
                    let even = || {
                        (self.align.0 == 0.5).then(|| balanced(self.words, room, lines.len()))?
                    };
                    lines =
                        by_sentence(self.words, room, lines.len()).or_else(even).unwrap_or(lines);
                }
                lines.truncate(most_lines);
                return SetText { lines, size, is_cut: !fits };
            }
            size = (size * 0.94).floor().max(SMALLEST);
        }
    }
}

pub(super) struct SetText {
    pub(super) lines: Vec<Range<usize>>,
    pub(super) size: f32,
    /// Some words had to be left out.
    pub(super) is_cut: bool,
}

/// The width of one line, in ems.
pub(crate) fn width(line: &str) -> f32 {
    line.chars().map(|letter| advance(letter).unwrap_or(MISSING_ADVANCE)).sum()
}

/// `count` lines of one sentence each, if that is what `words` come to.
fn by_sentence(words: &str, room: f32, count: usize) -> Option<Vec<Range<usize>>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for sentence in words.split_inclusive(['.', '!', '?', '。', '！', '？']) {
        let (end, line) = (start + sentence.len(), sentence.trim_start());
        // A stop within a word, as in a file's name, ends nothing.
        let is_apart = start == 0 || line.len() < sentence.len() || !line.is_ascii();
        if width(line) > room || !is_apart || line.contains('\n') {
            return None;
        }
        lines.push(end - line.len()..end);
        start = end;
    }
    (lines.len() == count).then_some(lines)
}

/// `count` lines at the least width, so that centred text has no stray last word.
fn balanced(words: &str, room: f32, count: usize) -> Option<Vec<Range<usize>>> {
    let even = width(words) / count as f32;
    let mut tries =
        [1.04, 1.12, 1.22, 1.35].into_iter().map(|slack| wrap(words, room.min(even * slack)));
    tries.find(|(lines, whole_words)| *whole_words && lines.len() == count).map(|tried| tried.0)
}

/// The lines at `room` ems wide, and whether they were made without splitting a word.
fn wrap(words: &str, room: f32) -> (Vec<Range<usize>>, bool) {
    // A few lines of Japanese end with their phrases, but a paragraph of it is set nearly flush.
    let by_phrase = wrap_filling(words, room, 0.25);
    if by_phrase.0.len() > 3 && words.contains(is_japanese) {
        wrap_filling(words, room, 0.75)
    } else {
        by_phrase
    }
}

/// A line ends between phrases only if that leaves it at least this `full`.
fn wrap_filling(words: &str, room: f32, full: f32) -> (Vec<Range<usize>>, bool) {
    let (mut lines, mut whole_words) = (Vec::new(), true);
    let (mut start, mut used, mut earlier, mut before) = (0, 0.0, ' ', ' ');
    // The latest places at which this line could end: between phrases, and between any two kana.
    let (mut good, mut passable) = (None, None);
    for (at, letter) in words.char_indices() {
        if letter == '\n' {
            lines.push(start..at);
            start = at + 1;
            used = 0.0;
            good = None;
            passable = None;
            continue;
        }
        if at > start && may_break(before, letter) {
            passable = Some(at);
            good = Some(at).filter(|_| begins_phrase([earlier, before], letter)).or(good);
        }
        earlier = before;
        before = letter;
        used += advance(letter).unwrap_or(MISSING_ADVANCE);
        if used > room && letter != ' ' && at > start {
            let roomy = good
                .filter(|&end| words[end..].is_ascii() || width(&words[start..end]) > room * full);
            let end = roomy.or(passable).unwrap_or(at);
            whole_words &= passable.is_some();
            lines.push(start..start + words[start..end].trim_end().len());
            start = end;
            used = width(&words[end..at + letter.len_utf8()]);
            good = None;
            passable = None;
        }
    }
    lines.push(start..words.len());
    (lines, whole_words)
}

fn is_japanese(letter: char) -> bool {
    letter >= '\u{3000}'
}

fn may_break(before: char, after: char) -> bool {
    const NEVER_FIRST: &str =
        " 、。，．・：？！）」』ー〜…んぁぃぅぇぉっゃゅょァィゥェォッャュョ々,.:;!?)";
    const NEVER_LAST: &str = "（「『(";
    let between_words = before == ' ' || is_japanese(before) || is_japanese(after);
    between_words
        && !NEVER_FIRST.contains(after)
        && !NEVER_LAST.contains(before)
        && !before.is_ascii_digit()
}

/// Japanese has no spaces, but a phrase nearly always ends in hiragana or punctuation, and most
/// begin with something else. A particle straight after a noun ends one too.
fn begins_phrase([earlier, before]: [char; 2], after: char) -> bool {
    let is_hiragana = |letter| ('ぁ'..='ゖ').contains(&letter);
    let ends_noun =
        |letter: char| !is_hiragana(letter) && (letter.is_alphanumeric() || letter == '」');
    let is_particle =
        "はがにへもの".contains(before) && ends_noun(earlier) && !"はもの".contains(after);
    " 　、。！？：・を".contains(before)
        || is_particle
        || (is_hiragana(before) && !is_hiragana(after))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(words: &str, room: f32) -> Vec<&str> {
        wrap(words, room).0.into_iter().map(|line| &words[line]).collect()
    }

    #[test]
    fn english_wraps_between_words() {
        assert_eq!(lines("one small act", width("one small a")), ["one small", "act"]);
    }

    #[test]
    fn japanese_wraps_between_phrases_and_never_before_a_stop() {
        assert_eq!(lines("ヒントをもらってクリア", 9.5), ["ヒントをもらって", "クリア"]);
        assert_eq!(lines("あいうえお。", 5.5), ["あいうえ", "お。"]);
        assert_eq!(lines("光がとおりません", 7.5), ["光が", "とおりません"]);
        assert_eq!(lines("失敗、はじめから", 6.5), ["失敗、", "はじめから"]);
    }

    #[test]
    fn a_paragraph_of_japanese_has_no_stub_of_a_line() {
        let set = lines(
            "咲くのは1手に1回だけ。あとの波でまたともります。まん中が金色の花は、あと1まいで咲きます。",
            11.5,
        );
        assert!(set[..set.len() - 1].iter().all(|line| width(line) > 8.0), "{set:?}");
    }

    #[test]
    fn two_short_sentences_take_a_line_each() {
        let words = "Steer it home. Mind the dog.";
        let room = Rect::new(0.0, 0.0, 16.0 * width("Steer it home. Mind the "), 99.0);
        let set = Text::new(words, room).left().set();
        assert_eq!(
            Vec::from_iter(set.lines.into_iter().map(|line| &words[line])),
            ["Steer it home.", "Mind the dog."]
        );
        assert_eq!(by_sentence("Open a.json", 99.0, 2), None);
    }

    #[test]
    fn text_shrinks_before_it_is_cut() {
        let set = |w| Text::new("consequences", Rect::new(0.0, 0.0, w, 20.0)).size(20.0).set();
        assert!(set(100.0).size < 20.0 && !set(100.0).is_cut);
        assert!(set(30.0).is_cut);
    }
}
