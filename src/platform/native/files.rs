//! The player's own files: levels, exported progress and pictures.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use crate::platform::{EXPORT_STEM, Event, FileRole, MAX_FILE_BYTES};

const WATCH_PERIOD: Duration = Duration::from_millis(200);
const MOST_LISTED: usize = 40;

/// A file's bytes. It stops one byte over the limit, which is enough to have it refused.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("can't be read: {error}"))?;
    Ok(bytes)
}

/// The text in `bytes`. If some aren't text, the error is the text with U+FFFD in their place.
pub(crate) fn text_of(bytes: &[u8]) -> Result<String, String> {
    let (text, _, is_broken) = encoding_rs::UTF_8.decode(bytes);
    if is_broken { Err(text.into()) } else { Ok(text.into()) }
}

pub(super) fn file_event(role: FileRole, path: &Path) -> Event {
    Event::File { role, name: path.display().to_string(), bytes: read_file(path) }
}

/// Notices when a file is saved.
pub(super) struct Watch {
    path: PathBuf,
    seen: Option<(SystemTime, u64)>,
    looked: Instant,
}

impl Watch {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { seen: stamp(&path), path, looked: Instant::now() }
    }

    pub(super) fn poll(&mut self) -> Option<Event> {
        if self.looked.elapsed() < WATCH_PERIOD {
            return None;
        }
        self.looked = Instant::now();
        // Some editors remove the file for a moment while they save it.
        let now = stamp(&self.path)?;
        (self.seen.replace(now) != Some(now)).then(|| file_event(FileRole::Reloaded, &self.path))
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let about = fs::metadata(path).ok()?;
    Some((about.modified().ok()?, about.len()))
}

/// There is no file dialog that a pad can work, so files go to and from one known folder.
fn exchange_folder() -> PathBuf {
    dirs::download_dir()
        .filter(|folder| folder.is_dir())
        .or_else(dirs::home_dir)
        .unwrap_or_default()
}

/// Writes a new file, never over an earlier one, and gives its path.
pub(super) fn save(stem: &str, text: &str) -> Result<String, String> {
    let mut copy = 1;
    loop {
        let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
        let path = exchange_folder().join(format!("{stem}{suffix}.json"));
        match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Ok(()) => return Ok(path.display().to_string()),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
            Err(error) => return Err(format!("{}: {error}", path.display())),
        }
    }
}

/// The names of the JSON files in that folder, newest first.
fn json_files() -> Vec<String> {
    let files = fs::read_dir(exchange_folder()).into_iter().flatten().flatten();
    let mut names: Vec<_> = files.filter_map(|file| file.file_name().into_string().ok()).collect();
    names.retain(|name| name.to_lowercase().ends_with(".json"));
    names.sort_by_cached_key(|name| Reverse(stamp(&exchange_folder().join(name))));
    names
}

pub(super) fn newest_export() -> Event {
    let newest = json_files().into_iter().find(|name| name.starts_with(EXPORT_STEM));
    let name = newest.unwrap_or(format!("{EXPORT_STEM}.json"));
    file_event(FileRole::Imported, &exchange_folder().join(name))
}

pub(super) fn newest_levels() -> Vec<String> {
    json_files()
        .into_iter()
        .filter(|name| !name.starts_with(EXPORT_STEM))
        .take(MOST_LISTED)
        .collect()
}

pub(super) fn chosen(name: &str) -> Event {
    file_event(FileRole::Dropped, &exchange_folder().join(name))
}

/// Writes RGBA pixels, bottom row first as OpenGL gives them.
pub(crate) fn save_png(path: &Path, width: u32, pixels: &[u8]) -> Result<(), String> {
    let write = || -> io::Result<()> {
        let rows = pixels.chunks(width as usize * 4).rev();
        let height = rows.len() as u32;
        let rgb: Vec<_> =
            rows.flat_map(|row| row.as_chunks().0).flat_map(|&[r, g, b, _]| [r, g, b]).collect();
        let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb)?;
        Ok(writer.finish()?)
    };
    write().map_err(|error| format!("can't write {}: {error}", path.display()))
}
