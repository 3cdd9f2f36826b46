//! What a win is working toward, short of the flick that it begins with.

use super::bits::{Bits, Cells};
use super::feats::Deed;
use super::flick::Beat;
use super::level::{Level, List};
use super::rules::{Flick, Position};

pub(super) enum Lead {
    /// These blobs are the next to merge, after that many flicks.
    Meet { blobs: Vec<Cells>, flicks: usize },
    /// The piece in these cells has a part in the win. `words` is the key that says what part.
    Use { words: &'static str, cells: Cells },
}

impl Lead {
    pub(super) fn of(level: &Level, from: &Position, win: &[Flick]) -> Option<Self> {
        let blobs = level.blobs(&from.state);
        // One monster of each blob, wherever it has got to.
        let mut leaders: Vec<_> = blobs.iter().map(|&blob| level.first_cell(blob)).collect();
        let (mut flicks, mut meeting) = (0, None);
        let (mut piece, mut wall) = (None, None);
        level.each_deed(from, win, &mut |_, deed| {
            if meeting.is_some() {
                return;
            }
            flicks += 1;
            leaders.iter_mut().for_each(|cell| *cell = level.follow(deed.walks, *cell));
            piece = piece.take().or_else(|| Self::piece_in(deed, from));
            meeting = level.blobs(&deed.after.state).into_iter().find_map(|merged| {
                let parts = blobs.iter().zip(&leaders).filter(|part| level.holds(merged, *part.1));
                Some(parts.map(|part| *part.0).collect::<Vec<_>>()).filter(|parts| parts.len() > 1)
            });
            // The last stop before the meeting is the one to work back from.
            for beat in deed.beats().filter(|_| meeting.is_none()) {
                if let Beat::Block { solid, .. } = beat
                    && solid.meets(level[List::Walls])
                {
                    let cells = solid & level[List::Walls];
                    wall = Some(Self::Use { words: "jelly.nudge.wall", cells });
                }
            }
        });
        let meet = Self::Meet { blobs: meeting?, flicks };
        // That the last two must meet is no news.
        Some(piece.or(wall).filter(|_| blobs.len() == 2).unwrap_or(meet))
    }

    /// The first piece that a flick uses, of those on the table in the position `from`.
    fn piece_in(deed: &Deed, from: &Position) -> Option<Self> {
        deed.beats().find_map(|beat| {
            let (words, cells) = match beat {
                Beat::Step { pushed, .. } => ("jelly.nudge.crate", pushed),
                Beat::Bounce(springs) => ("jelly.nudge.spring", springs),
                Beat::Press { button, .. } => ("jelly.nudge.button", deed.level.only(button)),
                Beat::Jump { from, to } => {
                    ("jelly.nudge.tunnel", deed.level.only(from) | deed.level.only(to))
                }
                Beat::Block { shattered, .. } => ("jelly.nudge.ice", shattered),
                Beat::Stick(slime) => ("jelly.nudge.slime", slime & from.state.slime),
                _ => return None,
            };
            (!cells.is_empty()).then_some(Self::Use { words, cells })
        })
    }
}
