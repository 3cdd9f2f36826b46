//! Everything that differs between the desktop and the page, behind one interface.
//!
//! `native` and `web` each give a `Host`, a `storage()`, `text_of` and `open_window`, with the
//! same signatures.

mod devices;
mod event;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod sound;
#[cfg(not(target_os = "linux"))]
mod sound_player;
mod storage;
#[cfg(target_arch = "wasm32")]
mod web;

pub(crate) use event::{Event, FileRole, KeyPress, PadButton, PadState, SystemState};
pub use event::{Key, Phase, Pointer};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use native::{
    Host, open_window, parallel_map, read_file, save_png, storage, text_of, today,
};
pub(crate) use sound::{SoundCommand, Wav};
pub(crate) use storage::{Memory, Storage};
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{Host, open_window, storage, text_of};

/// The name of the save's folder on the desktop, and of its key in a browser.
pub(crate) const APP: &str = "knock-on";

/// No file that the program reads may be larger.
pub(crate) const MAX_FILE_BYTES: usize = 8 << 20;

/// A page's canvas is. WebGL 1 can multisample nothing else, though miniquad says that it can.
pub(crate) const WINDOW_IS_MULTISAMPLED: bool = cfg!(target_arch = "wasm32");

/// The name under which progress is exported.
const EXPORT_STEM: &str = "knock-on-progress";

/// What the page shows of the game outside its canvas. The desktop has no use for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PageState {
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
    #[default]
    Menu,
    Error,
}

impl PageState {
    /// Every `data-` attribute of `#status`.
    pub(crate) fn attributes(&self) -> Vec<(&'static str, String)> {
        let scene = ["title", "select", "play", "menu", "error"][self.kind as usize];
        [("scene", scene.to_owned())].into_iter().chain(self.data.clone()).collect()
    }
}
