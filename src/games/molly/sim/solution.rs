//! A room's solution as it is written: steps such as `lead 0 300,430 800,430 until door 0 open`.

use std::str::FromStr;

use glam::{Vec2, vec2};

use super::MOLLY;

/// By charge, from -1.
pub(crate) const CHARGES: [&str; 3] = ["minus", "neutral", "plus"];

/// Motes are numbered as in the world, where Molly comes first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Deed {
    Swim(Vec2),
    /// Keep to a lane, just ahead of a mote.
    Lead(usize, Vec<Vec2>),
    /// Carry the second mote along a lane, just ahead of the first.
    Lure(usize, usize, Vec<Vec2>),
    /// Bring a mote to a charge, by Give, Take or Light.
    Make(usize, i8),
    Heat(usize),
    Carry(usize, Vec2),
    Snap(usize, usize),
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Test {
    Charge(i8),
    /// Its place along an axis is above a limit, or else below it.
    Beyond {
        axis: usize,
        is_above: bool,
        limit: f32,
    },
    Bonded(bool),
    Caught,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fact {
    Mote(usize, Test),
    /// A door, and whether its cause has been met.
    Door(usize, bool),
}

/// Facts that must all be so.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Condition {
    pub(crate) text: String,
    pub(crate) facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub(crate) text: String,
    pub(crate) deed: Deed,
    /// With none, it only prepares for the next step that has one.
    pub(crate) until: Option<Condition>,
}

/// How many motes, with Molly, and how many doors a room must have for some words to make sense.
pub(crate) trait Mentions: FromStr<Err = String> {
    fn mentions(&self) -> [usize; 2];
}

fn number(word: &str) -> Result<usize, String> {
    let number = word.parse::<usize>().ok().filter(|&number| number <= 4000);
    number.ok_or_else(|| format!("\"{word}\" is not a whole number from 0 to 4000"))
}

fn mote(word: &str) -> Result<usize, String> {
    if word == "molly" { Ok(MOLLY) } else { Ok(number(word)? + 1) }
}

/// One that she can take in her hands.
fn other(word: &str) -> Result<usize, String> {
    Ok(number(word)? + 1)
}

fn point(word: &str) -> Result<Vec2, String> {
    let (x, y) = word.split_once(',').ok_or_else(|| format!("\"{word}\" is not a point, X,Y"))?;
    Ok(vec2(number(x)? as f32, number(y)? as f32))
}

fn lane(words: &[&str]) -> Result<Vec<Vec2>, String> {
    words.iter().map(|word| point(word)).collect()
}

fn charge(word: &str) -> Option<i8> {
    CHARGES.iter().position(|&name| name == word).map(|place| place as i8 - 1)
}

fn test(word: &str) -> Result<Test, String> {
    Ok(match word.split_at_checked(2) {
        Some((side @ ("x>" | "x<" | "y>" | "y<"), limit)) => Test::Beyond {
            axis: usize::from(side.starts_with('y')),
            is_above: side.ends_with('>'),
            limit: number(limit)? as f32,
        },
        _ if word == "bonded" || word == "free" => Test::Bonded(word == "bonded"),
        _ if word == "caught" => Test::Caught,
        _ => Test::Charge(charge(word).ok_or_else(|| {
            format!("\"{word}\" is not plus, neutral, minus, bonded, free, caught or like x>300")
        })?),
    })
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut facts = Vec::new();
        for clause in text.split(" and ") {
            match clause.split_whitespace().collect::<Vec<_>>()[..] {
                ["door", door, state @ ("open" | "shut")] => {
                    facts.push(Fact::Door(number(door)?, state == "open"))
                }
                [subject, ref tests @ ..] if subject != "door" && !tests.is_empty() => {
                    for word in tests {
                        facts.push(Fact::Mote(mote(subject)?, test(word)?));
                    }
                }
                _ => return Err("a condition is like \"door 0 open\" or \"2 plus x>300\"".into()),
            }
        }
        Ok(Self { text: text.to_owned(), facts })
    }
}

impl FromStr for Step {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (deed, until) = match text.split_once(" until ") {
            Some((deed, until)) => (deed, Some(until.parse()?)),
            None => (text, None),
        };
        let deed = match deed.split_whitespace().collect::<Vec<_>>()[..] {
            ["wait"] => Deed::Wait,
            ["swim", place] => Deed::Swim(point(place)?),
            ["lead", who, ref way @ ..] if way.len() > 1 => Deed::Lead(other(who)?, lane(way)?),
            ["lure", who, bait, ref way @ ..] if way.len() > 1 => {
                Deed::Lure(other(who)?, other(bait)?, lane(way)?)
            }
            ["make", who, what] => {
                Deed::Make(mote(who)?, charge(what).ok_or("a charge is plus, neutral or minus")?)
            }
            ["heat", who] => Deed::Heat(mote(who)?),
            ["carry", who, place] => Deed::Carry(other(who)?, point(place)?),
            ["snap", a, b] if other(a)? != other(b)? => {
                Deed::Snap(other(a)?.min(other(b)?), other(a)?.max(other(b)?))
            }
            _ => {
                return Err("a step is swim X,Y, lead MOTE X,Y X,Y…, lure MOTE BAIT X,Y X,Y…, \
                    make MOTE CHARGE, heat MOTE, carry MOTE X,Y, snap MOTE MOTE or wait"
                    .into());
            }
        };
        Ok(Self { text: text.to_owned(), deed, until })
    }
}

impl Mentions for Condition {
    fn mentions(&self) -> [usize; 2] {
        self.facts.iter().fold([0, 0], |[motes, doors], &fact| match fact {
            Fact::Mote(mote, _) => [motes.max(mote + 1), doors],
            Fact::Door(door, _) => [motes, doors.max(door + 1)],
        })
    }
}

impl Mentions for Step {
    fn mentions(&self) -> [usize; 2] {
        let [motes, doors] = self.until.as_ref().map_or([0, 0], Condition::mentions);
        let last = match self.deed {
            Deed::Swim(_) | Deed::Wait => MOLLY,
            Deed::Lure(mote, bait, _) => mote.max(bait),
            Deed::Lead(mote, _)
            | Deed::Make(mote, _)
            | Deed::Heat(mote)
            | Deed::Carry(mote, _)
            | Deed::Snap(_, mote) => mote,
        };
        [motes.max(last + 1), doors]
    }
}
