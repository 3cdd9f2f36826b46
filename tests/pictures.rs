//! Reference pictures guard the drawing. `RENEW_PICTURES=1 cargo test --test pictures` renews them.

#![cfg(target_os = "linux")]

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A name, a screen's size, and the tour that leads to the picture.
const PICTURES: [(&str, &str, &str); 16] = [
    ("title", "640x360", "wait:2"),
    ("bloom-select", "360x640", "open:bloom wait:1"),
    ("bloom-cascade", "640x360", "open:bloom/4 settle click:@0,0 wait:0.7"),
    ("bloom-17", "360x640", "open:bloom/17 wait:2"),
    ("jelly-select", "360x640", "open:jelly wait:1"),
    ("jelly-pop", "640x360", "open:jelly/4 settle key:Right settle wait:0.5"),
    ("jelly-75", "360x640", "open:jelly/75 wait:2"),
    ("molly-select", "360x640", "open:molly wait:1"),
    ("molly-5", "640x360", "open:molly/5 wait:2"),
    ("molly-9", "360x640", "open:molly/9 settle touch:80,560 wait:1"),
    ("frost-select", "360x640", "open:frost wait:1"),
    ("frost-win", "640x360", "open:frost/6 settle click:@0,1 click:@4,4 settle wait:1"),
    ("frost-199", "360x640", "open:frost/199 settle key:h wait:2"),
    ("beams-select", "360x640", "open:beams wait:1"),
    ("beams-dog", "640x360", "open:beams/7 wait:2 click:@0,1 wait:0.8"),
    ("beams-60", "360x640", "open:beams/60 wait:2"),
];
/// Renderers differ at edges. So pictures are halved, a pixel differs only if some channel is this
/// far off, and this share of them may.
const CHANNEL_TOLERANCE: u8 = 24;
const PIXEL_TOLERANCE: f64 = 0.001;

/// Three bytes a pixel.
struct Picture {
    width: usize,
    bytes: Vec<u8>,
}

impl Picture {
    fn read(path: &Path) -> Self {
        let mut reader = png::Decoder::new(File::open(path).unwrap()).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size()];
        Self { width: reader.next_frame(&mut bytes).unwrap().width as usize, bytes }
    }

    fn write(&self, path: &Path) {
        let height = self.bytes.len() / 3 / self.width;
        let mut encoder =
            png::Encoder::new(File::create(path).unwrap(), self.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Best);
        encoder.write_header().unwrap().write_image_data(&self.bytes).unwrap();
    }

    /// At half its size.
    fn of_tour(size: &str, steps: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut tour = Command::new("xvfb-run");
        tour.args([
            "--auto-servernum",
            env!("CARGO_BIN_EXE_knock-on"),
            "tour",
            "--won",
            "7",
            "--size",
            size,
        ]);
        assert!(
            tour.args(steps.split(' '))
                .arg("shot:shot.png")
                .current_dir(&folder)
                .status()
                .unwrap()
                .success()
        );
        let Self { width, bytes } = Self::read(&folder.path().join("shot.png"));
        let row = 3 * width;
        let corners = (0..bytes.len()).filter(|at| at / row % 2 == 0 && at % 6 < 3);
        let mean = |at: usize| {
            [0, 3, row, row + 3].map(|by| u16::from(bytes[at + by])).iter().sum::<u16>() / 4
        };
        Self { width: width / 2, bytes: corners.map(|at| mean(at) as u8).collect() }
    }

    fn is_like(&self, other: &Self) -> bool {
        let pixels = self.bytes.chunks(3).zip(other.bytes.chunks(3));
        let differs =
            |(a, b): &(&[u8], &[u8])| (0..3).any(|n| a[n].abs_diff(b[n]) > CHANNEL_TOLERANCE);
        let share = pixels.filter(differs).count() as f64 / (self.bytes.len() / 3) as f64;
        self.bytes.len() == other.bytes.len() && share <= PIXEL_TOLERANCE
    }
}

fn reference(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/{name}.png"))
}

#[test]
fn every_game_is_drawn_as_in_its_reference_pictures() {
    let mut changed = Vec::new();
    for (name, size, steps) in PICTURES {
        let picture = Picture::of_tour(size, steps);
        if std::env::var_os("RENEW_PICTURES").is_some() {
            picture.write(&reference(name));
        } else if !picture.is_like(&Picture::read(&reference(name))) {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
            picture.write(&path);
            changed.push(path);
        }
    }
    assert!(changed.is_empty(), "these differ from tests/pictures: {changed:#?}");

    // The tolerance is tight enough to see the cursor on one cell.
    let pointed = Picture::of_tour("360x640", "open:bloom/17 wait:1 hover:@2,2 wait:1");
    assert!(!pointed.is_like(&Picture::read(&reference("bloom-17"))));
}
