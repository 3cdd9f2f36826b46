//! What miniquad and quad-snd leave undone on Windows.

use std::mem::{size_of, zeroed};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::{Vec2, vec2};
use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Media::Audio::{WAVEOUTCAPSW, waveOutGetDevCapsW, waveOutGetNumDevs};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::GetActiveWindow;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallNextHookEx, GetSystemMetrics, GetWindowPlacement, MSG, SM_CXSCREEN, SM_CYSCREEN,
    SetWindowPlacement, SetWindowsHookExW, WH_GETMESSAGE, WINDOWPLACEMENT, WM_DROPFILES,
};

use super::files::file_event;
use crate::platform::{Event, FileRole};

static HAS_DROPPED: AtomicBool = AtomicBool::new(false);

/// A double click opens a console for the program alone. It can't be built without one, or its
/// commands would have nowhere to print and no shell would wait for them.
pub(super) fn leave_own_console() {
    // SAFETY: the list has room for the two ids that are asked for.
    unsafe {
        if GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

/// Changes when a sound device comes or goes, or another is made the default, which is listed first.
pub(super) fn default_output() -> Vec<u16> {
    // SAFETY: the struct is plain numbers, and its size is given.
    unsafe {
        let mut about: WAVEOUTCAPSW = zeroed();
        waveOutGetDevCapsW(0, &mut about, size_of::<WAVEOUTCAPSW>() as u32);
        [&[waveOutGetNumDevs() as u16][..], &{ about.szPname }].concat()
    }
}

/// The window, as the system knows it.
pub(super) struct NativeWindow {
    /// Where it was before it went fullscreen.
    placement: Option<(HWND, WINDOWPLACEMENT)>,
    /// The frames until it is put back there, which must wait until miniquad has had its turn.
    restoring: u8,
}

impl NativeWindow {
    pub(super) fn open() -> Option<Self> {
        // miniquad keeps a dropped file's name, but sends no event, and never forgets the last one.
        unsafe extern "system" fn watch(code: i32, removed: WPARAM, message: LPARAM) -> LRESULT {
            // SAFETY: for this kind of hook, and a code that isn't negative, it points to a message.
            unsafe {
                if code >= 0 && (*(message as *const MSG)).message == WM_DROPFILES {
                    HAS_DROPPED.store(true, Ordering::Relaxed);
                }
                CallNextHookEx(null_mut(), code, removed, message)
            }
        }
        // SAFETY: the hook is for this thread alone, and lasts as long as it does.
        unsafe { SetWindowsHookExW(WH_GETMESSAGE, Some(watch), null_mut(), GetCurrentThreadId()) };
        window::set_ime_enabled(false);
        Some(Self { placement: None, restoring: 0 })
    }

    pub(super) fn screen_size(&self) -> Vec2 {
        // SAFETY: it only reads two settings.
        unsafe { vec2(GetSystemMetrics(SM_CXSCREEN) as f32, GetSystemMetrics(SM_CYSCREEN) as f32) }
    }

    pub(super) fn poll(&mut self, events: &mut Vec<Event>) {
        if HAS_DROPPED.swap(false, Ordering::Relaxed) {
            let path = window::dropped_file_path(0);
            events.extend(path.map(|path| file_event(FileRole::Dropped, &path)));
        }
        if let (1, Some((window, placement))) = (self.restoring, &self.placement) {
            // SAFETY: both are as the system gave them.
            unsafe { SetWindowPlacement(*window, placement) };
        }
        self.restoring = self.restoring.saturating_sub(1);
    }

    /// miniquad leaves fullscreen with the window as large as the screen.
    pub(super) fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if is_fullscreen && self.restoring == 0 {
            // SAFETY: the struct is plain numbers, and its size is given.
            unsafe {
                let length = size_of::<WINDOWPLACEMENT>() as u32;
                let (window, mut placement) =
                    (GetActiveWindow(), WINDOWPLACEMENT { length, ..zeroed() });
                let is_known = GetWindowPlacement(window, &mut placement) != 0;
                self.placement = is_known.then_some((window, placement));
            }
        }
        self.restoring = if is_fullscreen { 0 } else { 2 };
        window::set_fullscreen(is_fullscreen);
    }

    /// Left on, an input method would take WASD.
    pub(super) fn set_typing(&mut self, is_typing: bool) {
        window::set_ime_enabled(is_typing);
    }
}
