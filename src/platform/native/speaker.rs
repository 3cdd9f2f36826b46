//! Sound on the desktop. It has a thread of its own, because loading a tune takes several frames.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use crate::platform::SoundCommand;
use crate::platform::deck::Deck;

static WORKING: AtomicBool = AtomicBool::new(true);

/// False once the sound device has turned out to be missing, or has gone.
pub(super) fn is_working() -> bool {
    WORKING.load(Ordering::Relaxed)
}

/// For quad-snd's thread, when it panics for want of a device. Were it to end, every later call
/// would print "Audio thread died", so it sleeps instead.
pub(super) fn retire_this_thread() -> ! {
    WORKING.store(false, Ordering::Relaxed);
    loop {
        std::thread::park();
    }
}

pub(super) struct Speaker(Sender<Vec<SoundCommand>>);

impl Speaker {
    pub(super) fn new() -> Self {
        let (sender, receiver) = mpsc::channel::<Vec<SoundCommand>>();
        std::thread::spawn(move || {
            #[cfg(target_os = "linux")]
            hush_alsa();
            let mut deck = Deck::new();
            receiver.into_iter().flatten().for_each(|command| deck.obey(command));
        });
        Self(sender)
    }

    pub(super) fn send(&self, commands: Vec<SoundCommand>) {
        if self.0.send(commands).is_err() {
            WORKING.store(false, Ordering::Relaxed);
        }
    }
}

/// With no device, ALSA fills stderr.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    use quad_alsa_sys::{snd_lib_error_handler_t, snd_lib_error_set_handler};

    extern "C" fn ignore() {}
    // SAFETY: Rust can't define a variadic function, but in C's convention the caller cleans up,
    // so one that reads no argument can stand in for it.
    unsafe {
        snd_lib_error_set_handler(std::mem::transmute::<extern "C" fn(), snd_lib_error_handler_t>(
            ignore,
        ));
    }
}
