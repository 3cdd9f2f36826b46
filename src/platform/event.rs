//! What the outside world can tell the game, in the same words on every platform.

use glam::Vec2;

/// The keys that matter by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are as they are named")]
pub enum Key {
    Up,
    Right,
    Down,
    Left,
    Enter,
    Space,
    Escape,
    /// Where this lower-case letter is on a QWERTY keyboard.
    Letter(char),
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeyPress {
    pub(crate) key: Key,
    /// What it typed, on the player's own layout.
    pub(crate) letter: Option<char>,
    /// Control, or Command.
    pub(crate) ctrl: bool,
    pub(crate) shift: bool,
    pub(crate) repeat: bool,
}

impl KeyPress {
    /// The letter of Backspace and of Delete.
    pub(crate) const ERASE: char = '\u{8}';

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn is_paste(self) -> bool {
        let typed = self.letter.filter(char::is_ascii_graphic);
        let is_v = typed.map_or(self.key == Key::Letter('v'), |letter| "vV".contains(letter));
        self.ctrl && is_v && !self.repeat
    }
}

/// In the order of the web's standard mapping, so that `button as u32` is its index there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PadButton {
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up = 12,
    Down,
    Left,
    Right,
}

impl PadButton {
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 14] = [
        Self::A, Self::B, Self::X, Self::Y, Self::LeftShoulder, Self::RightShoulder,
        Self::LeftTrigger, Self::RightTrigger, Self::Select, Self::Start,
        Self::Up, Self::Down, Self::Left, Self::Right,
    ];

    pub(crate) fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// Every pad together. One that is unplugged simply stops counting.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PadState {
    pub(crate) buttons: u32,
    /// Left, then right; `y` grows downward.
    pub(crate) sticks: [Vec2; 2],
}

/// What a finger or the mouse has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// It touched, or a button went down.
    Down,
    /// It moved; the mouse does so with no button down too.
    Move,
    /// It lifted, or a button came up.
    Up,
    /// The system took it away. Whatever it began should be dropped.
    Cancel,
}

/// One event of a finger or the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// The finger's number; none for the mouse.
    pub(crate) finger: Option<u64>,
    pub(crate) phase: Phase,
    pub(crate) at: Vec2,
    /// It is the right button.
    pub(crate) secondary: bool,
}

impl Pointer {
    /// What it did.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Where, in the units of the canvas.
    pub fn at(&self) -> Vec2 {
        self.at
    }
}

/// How a file came to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileRole {
    Dropped,
    /// The file named on the command line was saved.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Reloaded,
    /// The player chose it, to import progress.
    Imported,
}

/// A change to the text in a box.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Typing {
    Letter(char),
    Backspace,
    /// The page has a box of its own, which now holds this.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    Whole(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Transfer {
    /// A file was written at that place, or couldn't be.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Saved(Result<String, String>),
    /// The browser was asked to download a file of that name. It doesn't say whether it has.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    Downloading(String),
    Copied,
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code))]
    NotCopied,
    NotPasted,
}

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    ToggleFullscreen,
    /// Writes `text` as the file `stem.json`.
    SaveFile {
        stem: String,
        text: String,
    },
    /// Asks for a file of exported progress.
    Import,
    /// Asks for a file of levels, or reads one of those that [`Event::Files`] named.
    ChooseFile,
    ReadFile(String),
    Copy(String),
    /// Through the system's share sheet, or else the clipboard.
    Share(String),
    Paste,
    /// A level that was playing itself is over.
    Finished,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    KeyDown(KeyPress),
    KeyUp(Key),
    /// In physical pixels.
    Pointer(Pointer),
    /// In logical pixels, downward.
    Wheel(f32),
    Pad(PadState),
    Focus(bool),
    File {
        role: FileRole,
        name: String,
        bytes: Result<Vec<u8>, String>,
    },
    /// The names of the files that may be chosen, where the system has no picker.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Files(Vec<String>),
    Typed(Typing),
    Pasted(String),
    /// What came of a request to give or take some text.
    Transferred(Transfer),
    /// The page's address was changed from outside. It has no `#`.
    Address(String),
    /// The browser went back to the screen at this depth of the stack.
    #[cfg_attr(
        all(not(target_arch = "wasm32"), not(test)),
        expect(dead_code, reason = "a window has no history")
    )]
    BackTo(usize),
    /// Another tab wrote the save.
    #[cfg_attr(
        not(target_arch = "wasm32"),
        expect(dead_code, reason = "a window looks when it gains focus")
    )]
    SaveChanged,
}

/// What the system is like just now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SystemState {
    /// The framebuffer's size.
    pub(crate) pixels: Vec2,
    /// Physical pixels to a logical one.
    pub(crate) ratio: f32,
    /// The player's local date, in days since 1970-01-01.
    pub(crate) today: i32,
    pub(crate) japanese: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) touch_screen: bool,
    pub(crate) fullscreen: bool,
    /// As an iPhone does.
    pub(crate) lacks_fullscreen: bool,
    /// Safari deletes the storage of a site that isn't visited for a week.
    pub(crate) may_forget: bool,
    /// The seconds from asking for a sound to hearing it.
    pub(crate) sound_delay: f32,
    /// Different at each start of the program, so that no two players get the same endless puzzles.
    pub(crate) luck: u32,
}
