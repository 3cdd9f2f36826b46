//! A desktop of a test's own: Xvfb, a home folder, and real key and mouse events.
#![allow(dead_code, reason = "each test program uses a part of it")]

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_knock-on");

/// Ends a process when the test does, however that is.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A display, a home folder, and no sound device.
pub struct Desktop {
    display: String,
    home: TempDir,
    _server: Running,
}

impl Desktop {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir"]);
        let home = TempDir::new().unwrap();
        server
            .arg(home.path())
            .args(["-screen", "0", "640x480x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running(server.spawn().expect("Xvfb is needed: scripts/test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        fs::write(home.path().join("alsa.conf"), "").unwrap();
        Self { display: format!(":{}", number.trim()), home, _server: server }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn command(&self, program: impl AsRef<Path>, words: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .args(words.split_whitespace())
            .current_dir(&self.home)
            .env("DISPLAY", &self.display);
        command
            .env("XDG_DATA_HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("HOME", self.home.path())
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"))
            .env("LC_ALL", "C.UTF-8");
        command
    }

    /// Starts a program, with its output going to files, and waits until it has drawn.
    pub fn open(&self, program: impl AsRef<Path>, words: &str) -> Running {
        wait_for("an empty screen", || self.colors().len() < 8);
        let [output, errors] =
            ["output.txt", "errors.txt"].map(|name| File::create(self.path(name)).unwrap());
        let mut command = self.command(program, words);
        let running = Running(command.stdout(output).stderr(errors).spawn().unwrap());
        wait_for("the first frame", || self.colors().len() > 20);
        // With no window manager, keys go to the window under the mouse.
        self.xdotool("mousemove 3 3");
        running
    }

    /// Starts a server of this desktop's own.
    pub fn serve(&self, program: &str, words: &str) -> Running {
        let mut command = self.command(program, words);
        let spawned = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        Running(spawned.unwrap_or_else(|_| panic!("{program} is needed: scripts/test installs it")))
    }

    /// What a program prints.
    pub fn ask(&self, program: &str, words: &str) -> String {
        String::from_utf8(self.command(program, words).output().unwrap().stdout).unwrap()
    }

    /// The screen's pixels, each as blue, green, red and a spare byte.
    pub fn screen(&self) -> Vec<u8> {
        let mut screen = fs::read(self.path("Xvfb_screen0")).unwrap();
        screen.split_off(screen.len() - 640 * 480 * 4)
    }

    /// The colours on the screen.
    pub fn colors(&self) -> std::collections::HashSet<[u8; 3]> {
        self.screen().chunks(4).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect()
    }

    pub fn xdotool(&self, words: &str) {
        assert!(
            self.command("xdotool", words)
                .status()
                .expect("xdotool is needed: scripts/test installs it")
                .success()
        );
    }

    pub fn set_layouts(&self, layouts: &str) {
        assert!(self.command("setxkbmap", layouts).status().unwrap().success());
    }

    /// The pixel that a tour ends by asking for.
    pub fn pixel(&self, tour: &str) -> [i64; 2] {
        let output = self.command(BINARY, tour).output().unwrap();
        let place: Value = serde_json::from_slice(&output.stdout).unwrap();
        ["x", "y"].map(|axis| place[axis].as_f64().unwrap().round() as i64)
    }

    /// Waits until the game has seen all that was done so far. A mute shows in the save.
    pub fn catch_up(&self) {
        let muted = || self.saved("/settings/music/muted") == true;
        let before = muted();
        self.xdotool("key m");
        wait_for("the mute", || muted() != before);
    }

    /// The moves made in a game's unfinished level.
    pub fn moves(&self, game: &str) -> Value {
        let levels = self.saved(&format!("/games/{game}/unfinished"));
        let level = levels.as_object().and_then(|levels| levels.values().next());
        level.map_or(json!([]), |level| level["moves"].clone())
    }

    pub fn saved(&self, pointer: &str) -> Value {
        let save = fs::read(self.path("knock-on/save.json"))
            .map(|bytes| serde_json::from_slice::<Value>(&bytes).unwrap());
        save.ok().and_then(|save| save.pointer(pointer).cloned()).unwrap_or_default()
    }

    pub fn output(&self) -> String {
        fs::read_to_string(self.path("output.txt")).unwrap() + &self.errors()
    }

    pub fn errors(&self) -> String {
        fs::read_to_string(self.path("errors.txt")).unwrap()
    }
}

#[track_caller]
pub fn wait_for(what: &str, mut is_so: impl FnMut() -> bool) {
    let came = (0..600).any(|_| {
        is_so() || {
            std::thread::sleep(Duration::from_millis(100));
            false
        }
    });
    assert!(came, "{what} never came");
}
