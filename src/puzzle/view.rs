//! What a puzzle must supply to be played: its pictures, and its words.

use super::{Cell, Puzzle, PuzzleLevel};
use crate::Status;
use crate::kit::strings::Phrase;
use crate::kit::{Action, Canvas, Color, Device, Frame, Icon, Rect, icons, tr};
use crate::save::{Progress, Score};

/// How a level came to be open.
#[derive(Clone, Default)]
pub(crate) struct Opening {
    pub(crate) game: &'static str,
    /// Its place among the shipped levels; none for an author's file.
    pub(crate) index: Option<usize>,
    /// The date whose daily it is.
    pub(crate) date: Option<i32>,
    /// What the save keeps its moves and its result under, if it keeps them.
    pub(crate) key: Option<String>,
    /// Its name as the screen shows it.
    pub(crate) title: Phrase,
    /// The label of the button that leads from a win to the next level, if there is one.
    pub(crate) onward: Option<Phrase>,
    /// It plays itself.
    pub(crate) watch: bool,
    /// The player's local date, in days since 1970-01-01.
    pub(crate) today: i32,
}

impl Opening {
    /// The button that leads on from a win.
    pub(crate) fn onward(&self) -> (Icon, String) {
        match &self.onward {
            Some(label) => (icons::play, label.words()),
            None => (icons::levels, tr!("button.levels")),
        }
    }
}

/// The game as it truly stands, which a view may still be catching up with.
pub(crate) struct Table<'a, P: Puzzle> {
    pub(crate) level: &'a P,
    pub(crate) position: &'a P::Position,
    pub(crate) opening: &'a Opening,
    pub(crate) status: Status,
    pub(crate) moves: usize,
    /// The move to point out.
    pub(crate) hint: Option<P::Move>,
    /// A hint has proved that it can't be won from here.
    pub(crate) is_hopeless: bool,
    /// The part of the screen that the board may fill.
    pub(crate) area: Rect,
    /// While drawing: a strip outside that area which the HUD isn't using, if there is one.
    pub(crate) spare: Option<Rect>,
}

impl<P: PuzzleLevel> Table<'_, P> {
    /// In a game's first level, the next move of its solution, for as long as the player keeps to it.
    pub(crate) fn first_lesson(&self) -> Option<P::Move> {
        let solution =
            self.level.claims().solution.as_ref().filter(|_| self.opening.index == Some(0))?;
        let (made, rest) = solution.split_at_checked(self.moves)?;
        let play = |at, &step| self.level.play(&at, step).map(|turn| turn.position);
        let reached = made.iter().try_fold(self.level.start(), play).ok()?;
        rest.first().copied().filter(|_| reached == *self.position)
    }
}

/// A move that has just been made. The table holds the position that it led to.
pub(crate) struct Played<P: Puzzle> {
    pub(crate) before: P::Position,
    pub(crate) step: P::Move,
    pub(crate) events: Vec<P::Event>,
}

/// What the player wants of the rules.
pub(crate) enum Intent<Move> {
    Play(Move),
    /// These moves in place of all those made so far, as one step that `words` tell of.
    Rewrite {
        moves: Vec<Move>,
        words: String,
    },
}

/// One figure in the HUD.
pub(crate) enum Stat {
    Text {
        value: String,
        label: String,
    },
    Awards {
        awards: Vec<Award>,
        label: String,
    },
    /// One award, whose label says how it stands.
    Badge {
        award: Award,
        label: String,
    },
}

/// A star, a crown or the like, won or not.
#[derive(Clone, Copy)]
pub(crate) struct Award {
    /// When it is won, and when it isn't. They differ in shape, not only in colour.
    pub(crate) icons: [Icon; 2],
    pub(crate) color: Color,
    pub(crate) is_won: bool,
}

impl Award {
    /// Three stars, the first `won` of them won.
    pub(crate) fn stars(won: u8, color: Color) -> Vec<Self> {
        let icons: [Icon; 2] = [icons::star, icons::hollow_star];
        (0..3).map(|nth| Self { icons, color, is_won: nth < won }).collect()
    }
}

/// What the panel says after a win or a loss.
#[derive(Default)]
pub(crate) struct Verdict {
    pub(crate) title: String,
    pub(crate) awards: Vec<Award>,
    /// A sentence or two.
    pub(crate) words: String,
}

/// A puzzle's picture: it turns input into moves, and animates the events of each.
pub(crate) trait View: 'static {
    type Level: Words;

    /// A loss has no panel: once it has been shown, the level restarts by itself.
    const RESTARTS_AFTER_LOSS: bool = false;

    fn new(table: &Table<Self::Level>) -> Self;

    /// Hears each action that the shell doesn't answer itself, and says what it asks for.
    /// `frame.take(Action::Back)` keeps that from leaving the level.
    fn input(
        &mut self,
        table: &Table<Self::Level>,
        action: Action,
        frame: &mut Frame,
    ) -> Option<Intent<MoveOf<Self>>>;

    /// Starts showing a move.
    fn begin(&mut self, table: &Table<Self::Level>, played: Played<Self::Level>, frame: &mut Frame);

    /// Shows that a move wasn't allowed. The shell plays the sound and says why.
    fn refuse(&mut self, step: MoveOf<Self>);

    /// Drops any move being shown, and goes to the table's position, as after Undo.
    fn jump(&mut self, table: &Table<Self::Level>, frame: &mut Frame);

    fn update(&mut self, table: &Table<Self::Level>, frame: &mut Frame);
    fn draw(&self, table: &Table<Self::Level>, canvas: &mut Canvas);

    /// Whether a move is being shown.
    fn is_busy(&self) -> bool;

    /// Whether moves, Undo and Restart are ignored just now. Otherwise they finish what is shown.
    fn is_blocking(&self) -> bool {
        false
    }

    /// The cell with the keyboard's focus.
    fn focus(&self) -> Cell;

    /// Up to three figures for the HUD.
    fn stats(&self, table: &Table<Self::Level>) -> Vec<Stat>;
}

pub(crate) type MoveOf<V> = <<V as View>::Level as Puzzle>::Move;

/// A puzzle in words, for the HUD and for screen readers, and what it is worth to the save.
pub(crate) trait Words: PuzzleLevel {
    fn goal(&self) -> String;

    /// The focused cell: where it is, and what is there. Keep it short.
    fn describe_cell(table: &Table<Self>, cell: Cell) -> String;
    /// What a move did.
    fn describe_move(table: &Table<Self>, played: &Played<Self>) -> String;
    /// Everything that a player who can't see the board needs.
    fn describe_board(table: &Table<Self>) -> String;
    /// A hint's move, for a player who can't see its mark.
    fn describe_hint(table: &Table<Self>, step: Self::Move) -> String;
    /// What to do with a hint's mark, for a player who can.
    fn instruction(table: &Table<Self>, step: Self::Move, device: Device) -> String;

    /// Something to show in place of the tip, such as that no move is left.
    fn advice(_table: &Table<Self>) -> Option<String> {
        None
    }

    fn verdict(table: &Table<Self>, progress: &Progress) -> Verdict;

    /// What a win is worth.
    fn score(table: &Table<Self>) -> Score;

    /// Adds to `progress` whatever else a move has earned, and gives a toast for each such thing.
    /// A win's score is in it already.
    fn reward(
        _table: &Table<Self>,
        _played: &Played<Self>,
        _progress: &mut Progress,
    ) -> Vec<(Icon, String)> {
        Vec::new()
    }
}

/// A cell's place in words. Players count from 1.
pub(crate) fn place(cell: Cell) -> String {
    tr!("board.place", column = cell.x + 1, row = cell.y + 1)
}
