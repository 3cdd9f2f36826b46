//! Everything that differs between the desktop and the page, behind one interface.
//!
//! `native` and `web` each give a `Host`, a `storage()`, `parallel_map` and `open_window`, with the
//! same signatures.

#[cfg(not(target_os = "linux"))]
mod deck;
mod devices;
mod event;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod sound;
mod storage;
#[cfg(target_arch = "wasm32")]
mod web;

pub(crate) use event::{Event, FileRole, Key, KeyPress, PadButton, PadState, Surroundings};
pub use event::{Phase, Pointer};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use native::{Host, open_window, parallel_map, read_file, save_png, storage, today};
pub(crate) use sound::{SoundCommand, Wav};
pub(crate) use storage::{Memory, Storage};
#[cfg(target_arch = "wasm32")]
pub(crate) use web::{Host, open_window, parallel_map, storage};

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
    /// The `data-` attributes of `#status`, without that prefix. `scene` comes first.
    pub(crate) data: Vec<(&'static str, String)>,
    pub(crate) language: &'static str,
    /// What shows round the canvas, as under a phone's notch.
    pub(crate) ground: [u8; 3],
}

impl PageState {
    /// The kind of screen that is on top: its `data-scene`.
    pub(crate) fn kind(&self) -> &str {
        self.data.first().map_or("", |(_, kind)| kind)
    }
}
