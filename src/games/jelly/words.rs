//! Jelly Monsters in words.

use super::bits::{Bits, Cells};
use super::feats::Deed;
use super::flick::Beat;
use super::level::{Level, List};
use super::rules::{Flick, Position};
use super::view::{GOLD, crown_award};
use super::{CHAPTER, Tally, achievements, trophies};
use crate::Status;
use crate::kit::strings::{listed, sentence, sentences};
use crate::kit::{Device, Icon, tr};
use crate::puzzle::{Award, Cell, Played, Table, Verdict, Words, place};
use crate::save::{Progress, Score};

pub(super) fn chapter_name(nth: usize) -> String {
    tr!(&format!("jelly.chapter.{}", nth + 1))
}

/// The blob that has just been chosen.
pub(super) fn chosen(table: &Table<Level>, cell: Cell) -> String {
    let blob = table.level.blob_at(&table.position.state, cell);
    if blob.is_empty() {
        return place(cell);
    }
    let name = table.level.blob_name(table.position, blob);
    tr!("jelly.at", what = name, place = place(table.level.first_cell(blob)))
}

fn deed<'a>(table: &'a Table<Level>, played: &'a Played<Level>) -> Deed<'a> {
    Deed {
        level: table.level,
        before: &played.before,
        walks: &played.events,
        after: table.position,
    }
}

fn has_crown(table: &Table<Level>) -> bool {
    table.level.claims.par.is_some_and(|par| table.moves <= par)
}

impl Level {
    fn blob_name(&self, at: &Position, blob: Cells) -> String {
        let keys = ["jelly.asleep", "jelly.green", "jelly.hypno", "jelly.lifter"];
        let kinds = at.state.kinds.iter().zip(keys).filter(|(kind, _)| kind.meets(blob));
        let name = tr!("jelly.blob", n = blob.count());
        match listed(kinds.map(|(_, key)| tr!(key))) {
            kinds if kinds.is_empty() => name,
            kinds => tr!("jelly.of-kind", what = name, kinds = kinds),
        }
    }

    /// A thing and every place that has it; nothing if none does.
    fn places(&self, what: String, set: Cells) -> String {
        let run = |run: &[Cell]| match run {
            [first, .., last] => {
                tr!("jelly.run", from = first.x + 1, to = last.x + 1, row = first.y + 1)
            }
            _ => place(run[0]),
        };
        let places: Vec<_> =
            self.cells(set).chunk_by(|a, b| (a.y, a.x + 1) == (b.y, b.x)).map(run).collect();
        if set.is_empty() {
            return String::new();
        }
        tr!("jelly.at", what = what, place = places.join("; "))
    }
}

impl Words for Level {
    fn goal(&self) -> String {
        tr!("jelly.goal")
    }

    fn describe_cell(table: &Table<Self>, cell: Cell) -> String {
        chosen(table, cell)
    }

    fn describe_move(table: &Table<Self>, played: &Played<Self>) -> String {
        let (level, deed) = (table.level, deed(table, played));
        if table.status == Status::Lost {
            return tr!(if table.position.has_fallen { "jelly.did.fall" } else { "jelly.did.pop" });
        }
        let mut parts = Vec::new();
        for key in deed.beats().filter_map(|beat| match beat {
            Beat::Step { pushed, .. } if !pushed.is_empty() => Some("jelly.did.push"),
            Beat::Block { shattered, .. } if !shattered.is_empty() => Some("jelly.did.shatter"),
            Beat::Bounce(_) => Some("jelly.did.bounce"),
            Beat::Press { .. } => Some("jelly.did.press"),
            Beat::Jump { .. } => Some("jelly.did.jump"),
            Beat::Stick(_) => Some("jelly.did.stick"),
            _ => None,
        }) {
            parts.extend(Some(tr!(key)).filter(|words| !parts.contains(words)));
        }
        let movers = played.events.len();
        parts.extend((movers > 1).then(|| tr!("jelly.did.march", n = movers)));
        parts.extend((deed.woken() > 0).then(|| tr!("jelly.did.wake")));
        parts.extend((deed.merges() > 0).then(|| tr!("jelly.did.merge")));
        parts.push(chosen(table, level.follow(&played.events, played.step.cell)));
        parts.push(tr!("jelly.blobs-left", n = level.blobs(&table.position.state).len()));
        sentences(parts)
    }

    fn describe_board(table: &Table<Self>) -> String {
        let (level, state) = (table.level, &table.position.state);
        let mut parts = vec![tr!("jelly.table", cols = level.grid.cols, rows = level.grid.rows)];
        let blobs = level.blobs(state).into_iter();
        parts.extend(blobs.map(|blob| level.places(level.blob_name(table.position, blob), blob)));
        let things = [
            ("jelly.thing.targets", level[List::Targets]),
            ("jelly.thing.spikes", level[List::Spikes]),
            ("jelly.thing.ice", state.ice),
            ("jelly.thing.slime", state.slime),
            ("jelly.thing.springs", level[List::Springs]),
            ("jelly.thing.crates", state.crates),
        ];
        parts.extend(things.map(|(key, set)| level.places(tr!(key), set)));
        for (mouths, n) in level.tunnels.iter().zip(1..) {
            let set = level.only(mouths[0]) | level.only(mouths[1]);
            parts.push(level.places(tr!("jelly.thing.tunnel", n = n), set));
        }
        for ((&buttons, &bricks), n) in level.buttons.iter().zip(&level.bricks).zip(1..) {
            parts.push(level.places(tr!("jelly.thing.buttons", n = n), buttons));
            parts.push(level.places(tr!("jelly.thing.raised", n = n), bricks & !state.sunken));
            parts.push(level.places(tr!("jelly.thing.sunken", n = n), bricks & state.sunken));
        }
        parts.push(level.places(tr!("jelly.thing.walls"), level[List::Walls]));
        sentences(parts)
    }

    fn describe_hint(_: &Table<Self>, flick: Flick) -> String {
        let way = ["jelly.up", "jelly.right", "jelly.down", "jelly.left"][flick.way as usize];
        tr!("jelly.hint", place = place(flick.cell), way = tr!(way))
    }

    fn instruction(_: &Table<Self>, _: Flick, _: Device) -> String {
        tr!("jelly.hint.shown")
    }

    fn advice(table: &Table<Self>) -> Option<String> {
        let is_safe = |(_, turn): (_, crate::Turn<Self>)| {
            crate::Puzzle::status(table.level, &turn.position) != Status::Lost
        };
        let is_stuck =
            table.status == Status::Playing && !table.level.turns(table.position).any(is_safe);
        is_stuck.then(|| tr!("jelly.stuck"))
    }

    fn verdict(table: &Table<Self>, progress: &Progress) -> Verdict {
        if table.status == Status::Lost {
            let key = if table.position.has_fallen { "jelly.fell" } else { "jelly.popped" };
            let (title, words) = (tr!(key), tr!(&format!("{key}.words")));
            return Verdict { title, words, ..Verdict::default() };
        }
        let (stars, par) = (table.level.stars(table.position), table.level.claims.par);
        let mut awards = Award::stars(stars, GOLD);
        awards.extend(par.map(|_| crown_award(has_crown(table))));
        let mut parts = vec![match par {
            Some(par) if table.moves > par => tr!("jelly.won.over", n = table.moves, par = par),
            Some(_) => tr!("jelly.won.at-par", n = table.moves),
            None => tr!("jelly.won.in", n = table.moves),
        }];
        parts.extend((stars < 3).then(|| tr!("jelly.won.bare", n = 3 - stars)));
        let last =
            table.opening.index.filter(|i| table.opening.key.is_some() && (i + 1) % CHAPTER == 0);
        let tally = last.map(|index| {
            let Tally { stars, crowns, .. } = Tally::of_chapter(index / CHAPTER, progress);
            tr!(
                "jelly.won.chapter",
                name = chapter_name(index / CHAPTER),
                stars = stars,
                crowns = crowns
            )
        });
        let is_perfect = awards.iter().all(|award| award.is_won);
        let title = tr!(if is_perfect { "jelly.won.perfect" } else { "jelly.won" });
        // The chapter's tally begins a line of its own.
        let lines: Vec<_> =
            [sentences(parts)].into_iter().chain(tally.as_deref().map(sentence)).collect();
        Verdict { title, awards, words: lines.join("\n") }
    }

    fn score(table: &Table<Self>) -> Score {
        Score::new(table.level.stars(table.position), has_crown(table))
    }

    fn reward(
        table: &Table<Self>,
        played: &Played<Self>,
        progress: &mut Progress,
    ) -> Vec<(Icon, String)> {
        let names: Vec<_> = achievements::earn(&deed(table, played), progress)
            .into_iter()
            .map(trophies::name)
            .collect();
        let toast =
            tr!("jelly.awards.toast", n = names.len(), names = listed(names.iter().cloned()));
        if names.is_empty() { Vec::new() } else { vec![(trophies::trophy, toast)] }
    }
}
