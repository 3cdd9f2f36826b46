//! On macOS, miniquad's own window needs no help.

use crate::platform::Event;

pub(super) enum NativeWindow {}

impl NativeWindow {
    pub(super) fn open() -> Option<Self> {
        None
    }

    pub(super) fn poll(&mut self, _events: &mut [Event]) {}

    pub(super) fn set_fullscreen(&mut self, _is_fullscreen: bool) {}

    pub(super) fn set_typing(&mut self, _is_typing: bool) {}
}
