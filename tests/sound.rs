//! What the desktop really plays, recorded from a PulseAudio sink that leads nowhere.
#![cfg(target_os = "linux")]

mod desktop;

use std::fs;
use std::io::Read;
use std::process::Stdio;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use desktop::{BINARY, Desktop, Running, wait_for};
use serde_json::json;

const RATE: usize = 44_100;

/// Two cores can't draw in software for several of these at once, and keep the speakers fed.
fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A desktop on which only the `music` or only the `effects` are turned up.
fn desktop_with(heard: &str) -> Desktop {
    let desktop = Desktop::new();
    fs::write(desktop.path("alsa.conf"), "pcm.default { type pulse }").unwrap();
    let volume = |name| json!({ "percent": 100, "muted": name != heard });
    let settings = json!({ "music": volume("music"), "effects": volume("effects") });
    fs::create_dir(desktop.path("knock-on")).unwrap();
    let save = json!({ "version": 1, "settings": settings });
    fs::write(desktop.path("knock-on/save.json"), save.to_string()).unwrap();
    desktop
}

type Piece = (Instant, Vec<f32>);

/// A sound server, and the left channel of all that it has played, with when each piece came.
struct Speakers {
    pieces: Arc<Mutex<Vec<Piece>>>,
    _recorder: Running,
    _server: Running,
}

impl Speakers {
    fn new(desktop: &Desktop) -> Self {
        let modules = "-L module-native-protocol-unix -L module-null-sink";
        let server = desktop.serve("pulseaudio", &format!("-n --exit-idle-time=-1 {modules}"));
        wait_for("the sound server", || desktop.ask("pactl", "list short sinks").contains("null"));
        let mut recorder = desktop.command("parec", "-d null.monitor --latency-msec=5");
        let mut recorder = Running(recorder.stdout(Stdio::piped()).spawn().unwrap());
        let (mut stream, pieces) =
            (recorder.0.stdout.take().unwrap(), Arc::new(Mutex::new(Vec::new())));
        let heard = Arc::clone(&pieces);
        std::thread::spawn(move || {
            let mut bytes = [0; 4 * 220];
            while stream.read_exact(&mut bytes).is_ok() {
                let left =
                    bytes.chunks(4).map(|b| f32::from(i16::from_le_bytes([b[0], b[1]])) / 32768.0);
                heard.lock().unwrap().push((Instant::now(), left.collect()));
            }
        });
        let speakers = Self { pieces, _recorder: recorder, _server: server };
        wait_for("the recording", || !speakers.samples().is_empty());
        speakers
    }

    fn samples(&self) -> Vec<f32> {
        self.pieces.lock().unwrap().iter().flat_map(|piece| piece.1.clone()).collect()
    }

    /// The moments at which it grew louder than `level`, after half a second below it.
    fn onsets(&self, level: f32) -> Vec<Instant> {
        let pieces = self.pieces.lock().unwrap();
        onsets(
            pieces
                .iter()
                .filter(|piece| piece.1.iter().any(|s| s.abs() > level))
                .map(|piece| piece.0),
        )
    }
}

fn onsets(moments: impl Iterator<Item = Instant>) -> Vec<Instant> {
    let mut last = None;
    let is_fresh = |&now: &Instant| {
        last.replace(now).is_none_or(|last| now - last > Duration::from_millis(500))
    };
    moments.filter(is_fresh).collect()
}

/// A room of Molly's in which she is charged, and so hums, with four pairs to snap.
fn write_room(desktop: &Desktop) {
    let pair = |y: i32| {
        [
            json!({ "at": [340, y], "charge": 1, "tether": [300, y] }),
            json!({ "at": [560, y], "charge": -1, "tether": [600, y] }),
        ]
    };
    let room = json!({
        "verbs": ["grab"], "start": [450, 450], "exit": [1000, 450],
        "hollows": [[[450, 450, 300], [700, 450, 60], [1000, 450, 70]]],
        "doors": [{ "span": [[830, 350], [830, 550]], "opens": "snap", "count": 4, "at": [450, 450] }],
        "motes": ([300, 400, 500, 600].map(pair).concat()),
    });
    fs::write(desktop.path("room.json"), room.to_string()).unwrap();
}

#[test]
fn music_waits_for_its_device_and_comes_back_with_it_without_a_word() {
    let (_turn, desktop) = (alone(), desktop_with("music"));
    let _game = desktop.open(BINARY, "play jelly --size 360x360");
    for _ in 0..2 {
        let speakers = Speakers::new(&desktop);
        wait_for("the music", || !speakers.onsets(0.01).is_empty());
    }
    assert_eq!(desktop.errors(), "");
    assert!(!desktop.output().contains("died"), "{}", desktop.output());
}

#[test]
fn a_loop_has_no_gap_or_click_where_it_wraps() {
    let (_turn, desktop) = (alone(), desktop_with("effects"));
    let speakers = Speakers::new(&desktop);
    fs::write(desktop.path("room.json"), desktop.ask(BINARY, "export molly 1")).unwrap();
    let _game = desktop.open(BINARY, "play molly room.json --size 240x240");
    // Her hum is two and a half seconds long, and so low that it hardly bends between two samples.
    let is_smooth = |heard: &[f32]| {
        heard.windows(3).all(|w| (w[0] - 2.0 * w[1] + w[2]).abs() < 0.001)
            && heard.chunks_exact(RATE / 100).all(|part| part.iter().any(|s| s.abs() > 0.001))
    };
    wait_for("two wraps with no seam", || {
        let heard = speakers.samples();
        heard.len() > 6 * RATE && is_smooth(&heard[heard.len() - 6 * RATE..])
    });
}

/// quad-snd starts a sound only once in 93 ms, so one snap may be half of that out either way.
#[test]
fn the_snaps_sound_comes_within_40_ms_of_its_flash_on_average() {
    let (_turn, desktop) = (alone(), desktop_with("effects"));
    let speakers = Speakers::new(&desktop);
    write_room(&desktop);
    let _game = desktop.open(BINARY, "play molly room.json --watch --size 240x240");
    let (mut flashes, mut before, mut offsets) = (Vec::new(), f32::MAX, Vec::new());
    let began = Instant::now();
    while offsets.len() < 8 {
        assert!(began.elapsed().as_secs() < 120, "only {offsets:?} came");
        let screen = desktop.screen();
        let window = screen
            .chunks(640 * 4)
            .take(240)
            .step_by(4)
            .flat_map(|row| row[..240 * 4].iter().step_by(16));
        let light = window.map(|&blue| f32::from(blue)).sum::<f32>() / 3600.0;
        flashes.extend((light > before + 3.5).then(Instant::now));
        before = light;
        let seconds = |moment: Instant| (moment - began).as_secs_f32();
        let (sounds, flashes) = (speakers.onsets(0.3), onsets(flashes.iter().copied()));
        let apart = |&flash: &Instant| {
            sounds
                .iter()
                .map(|&sound| seconds(sound.max(began)) - seconds(flash))
                .find(|apart| apart.abs() < 0.3)
        };
        offsets = flashes.iter().filter_map(apart).collect();
        std::thread::sleep(Duration::from_millis(4));
    }
    println!("sound less flash, in seconds: {offsets:?}");
    let mean = offsets.iter().sum::<f32>() / offsets.len() as f32;
    assert!(mean.abs() < 0.04, "{offsets:?}");
}
