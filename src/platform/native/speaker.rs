//! Sound on the desktop. It has a thread of its own, because opening a device or loading a tune
//! takes several frames.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

#[cfg(target_os = "linux")]
use super::alsa::play;
use crate::platform::SoundCommand;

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
            play(&receiver);
            WORKING.store(false, Ordering::Relaxed);
        });
        Self(sender)
    }

    pub(super) fn send(&self, commands: Vec<SoundCommand>) {
        if self.0.send(commands).is_err() {
            WORKING.store(false, Ordering::Relaxed);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn play(orders: &mpsc::Receiver<Vec<SoundCommand>>) {
    let mut sound_player = crate::platform::sound_player::SoundPlayer::new();
    orders.iter().flatten().for_each(|command| sound_player.obey(command));
}
