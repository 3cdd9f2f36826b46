//! Sound on Linux. There quad-snd has a buffer of 93 ms, and holds a tune at four times its size
//! while loading it.

use std::ffi::CStr;
use std::sync::mpsc::{Receiver, TryRecvError};

use quad_alsa_sys as sys;

use super::voices::Voices;
use crate::platform::{SoundCommand, Wav};

/// How far ahead of the speakers it works, in microseconds. Less would be prompter, but might run dry.
const AHEAD: u32 = 50_000;
/// The frames that are mixed at a time.
const PERIOD: usize = 512;

struct Device(*mut sys::snd_pcm_t);

impl Device {
    fn open(name: &CStr) -> Option<Self> {
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the handle is used only once ALSA has said that it is open.
        unsafe {
            let is_open =
                sys::snd_pcm_open(&mut pcm, name.as_ptr(), sys::SND_PCM_STREAM_PLAYBACK, 0) >= 0;
            let device = is_open.then(|| Self(pcm))?;
            let (format, access) =
                (sys::SND_PCM_FORMAT_FLOAT_LE, sys::SND_PCM_ACCESS_RW_INTERLEAVED);
            let may_resample = 1;
            let set =
                sys::snd_pcm_set_params(pcm, format, access, 2, Wav::RATE, may_resample, AHEAD);
            (set >= 0).then_some(device)
        }
    }

    /// Waits until the device has taken them all. False if it has gone.
    fn write(&self, mut frames: &[[f32; 2]]) -> bool {
        while !frames.is_empty() {
            // SAFETY: the handle is open, and was set up for frames of this shape.
            let taken =
                unsafe { sys::snd_pcm_writei(self.0, frames.as_ptr().cast(), frames.len() as _) };
            match usize::try_from(taken) {
                Ok(taken) => frames = &frames[taken..],
                // SAFETY: as above. Running dry, or being suspended, can be recovered from.
                Err(_) if unsafe { sys::snd_pcm_recover(self.0, taken as _, 1) } >= 0 => {}
                Err(_) => return false,
            }
        }
        true
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and isn't used again.
        unsafe { sys::snd_pcm_close(self.0) };
    }
}

/// Obeys `orders` for as long as there is a device, and anyone to give them.
pub(super) fn play(orders: &Receiver<Vec<SoundCommand>>) {
    hush();
    let Some(device) = [c"default", c"pipewire"].into_iter().find_map(Device::open) else { return };
    let (mut voices, mut period) = (Voices::default(), [[0.0; 2]; PERIOD]);
    loop {
        match orders.try_recv() {
            Ok(commands) => commands.into_iter().for_each(|command| voices.obey(command)),
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => {
                voices.fill(&mut period);
                if !device.write(&period) {
                    return;
                }
            }
        }
    }
}

/// With no device, ALSA fills stderr.
fn hush() {
    extern "C" fn ignore() {}
    // SAFETY: Rust can't define a variadic function, but in C's convention the caller cleans up,
    // so one that reads no argument can stand in for it.
    unsafe {
        let handler = std::mem::transmute::<extern "C" fn(), sys::snd_lib_error_handler_t>(ignore);
        sys::snd_lib_error_set_handler(handler);
    }
}
