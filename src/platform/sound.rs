//! What is sent to the speakers.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

/// From this many bytes a sound is a tune, and this many hold any tune.
const TUNE_FROM: usize = 2 << 20;
const TUNE_ROOM: usize = 12 << 20;
/// A page's memory never shrinks, and the hole that one tune leaves is soon too small for the next.
/// So there they take turns in one buffer.
const TUNES_SHARE: bool = cfg!(target_arch = "wasm32");

thread_local! {
    static SPARE: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

/// An order for the speakers. The sender numbers the clips and the loops.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SoundCommand {
    Load {
        clip: u32,
        wav: Wav,
    },
    Play {
        clip: u32,
        volume: f32,
    },
    /// Starts the clip looping, or changes the volume of its loop.
    Loop {
        clip: u32,
        volume: f32,
    },
    EndLoop {
        clip: u32,
    },
    Unload {
        clip: u32,
    },
}

/// The bytes of a WAV file: a header, and then pairs of sixteen-bit samples.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Wav(Vec<u8>);

impl Wav {
    /// quad-snd resamples any other rate badly.
    pub(crate) const RATE: u32 = 44_100;
    pub(crate) const HEADER: usize = 44;

    pub(crate) fn with_capacity(bytes: usize) -> Self {
        if !TUNES_SHARE || bytes < TUNE_FROM {
            return Self(Vec::with_capacity(bytes));
        }
        let mut buffer = SPARE.take();
        buffer.clear();
        buffer.reserve(bytes.max(TUNE_ROOM));
        Self(buffer)
    }
}

impl From<Vec<u8>> for Wav {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }
}

impl Drop for Wav {
    fn drop(&mut self) {
        if TUNES_SHARE && self.0.capacity() >= TUNE_ROOM {
            SPARE.set(std::mem::take(&mut self.0));
        }
    }
}

impl Deref for Wav {
    type Target = Vec<u8>;

    fn deref(&self) -> &Vec<u8> {
        &self.0
    }
}

impl DerefMut for Wav {
    fn deref_mut(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }
}
