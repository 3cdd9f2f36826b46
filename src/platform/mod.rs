//! Everything that differs between the desktop and the page, behind one interface.
//!
//! `native` and `web` each give a `Host`, a `Background`, `storage`, `text_of`, `link_to` and
//! `open_window`, with the same signatures.

mod devices;
mod event;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod sound;
mod sound_player;
mod storage;
#[cfg(target_arch = "wasm32")]
mod web;

pub(crate) use event::{
    Event, FileRole, KeyPress, PadButton, PadState, Request, SystemState, Transfer, Typing,
};
pub use event::{Key, Phase, Pointer};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use native::{
    Background, Host, link_to, open_window, parallel_map, read_file, save_png, storage, text_of,
    today,
};
pub(crate) use sound::{SoundCommand, Wav};
pub(crate) use storage::{Memory, Storage};
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{Background, Host, link_to, open_window, storage, text_of};

/// What a `Background` runs: it makes bytes of what a composer gives for a variant.
type Render<S> = fn(fn(u8) -> S, u8) -> Vec<u8>;

/// The name of the save's folder on the desktop, and of its key in a browser.
pub(crate) const APP: &str = "knock-on";

/// No file that the program reads may be larger.
pub(crate) const MAX_FILE_BYTES: usize = 8 << 20;

/// A page's canvas is. WebGL 1 can multisample nothing else, though miniquad says that it can.
pub(crate) const WINDOW_IS_MULTISAMPLED: bool = cfg!(target_arch = "wasm32");

/// The page lays a real one over ours, for the device's keyboard, clipboard and screen reader.
pub(crate) const HAS_OWN_TEXT_BOX: bool = cfg!(target_arch = "wasm32");

/// The name under which progress is exported.
pub(crate) const EXPORT_STEM: &str = "knock-on-progress";

/// A box of text on the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TextBoxState {
    pub(crate) text: String,
    /// What a screen reader calls it, and what it shows while it is empty.
    pub(crate) label: String,
    /// The most characters that may be typed. With none, it can only be read.
    pub(crate) limit: Option<usize>,
    /// Its left, top, width and height and the size of its text, in physical pixels.
    pub(crate) place: [i32; 5],
    pub(crate) ink: [u8; 4],
}

/// What the page shows of the game outside its canvas.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PageState {
    pub(crate) text_box: Option<TextBoxState>,
    /// The address of each screen on the stack, bottom first.
    pub(crate) addresses: Vec<String>,
    pub(crate) kind: SceneKind,
    /// The other `data-` attributes of `#status`, without that prefix.
    pub(crate) data: Vec<(&'static str, String)>,
    pub(crate) language: &'static str,
    /// What shows round the canvas, as under a phone's notch.
    pub(crate) ground: [u8; 3],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SceneKind {
    Title,
    Select,
    Play,
    Edit,
    Open,
    #[default]
    Menu,
    Error,
}

impl PageState {
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn is_typing(&self) -> bool {
        self.text_box.as_ref().is_some_and(|text_box| text_box.limit.is_some())
    }

    /// Every `data-` attribute of `#status`.
    pub(crate) fn attributes(&self) -> Vec<(&'static str, String)> {
        let scene =
            ["title", "select", "play", "edit", "open", "menu", "error"][self.kind as usize];
        [("scene", scene.to_owned())].into_iter().chain(self.data.clone()).collect()
    }
}
