//! The save's folder on the desktop.
//!
//! A frame mustn't wait for the disk, so the save is written without syncing. A power cut may then
//! leave it empty, so another thread keeps a synced copy.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::replace::{replace, replace_durably};
use crate::platform::Storage;

/// Another window holds the lock for a few milliseconds. One that is stopped mustn't stop us.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(3);
const BACKUP: &str = ".backup";

pub(crate) fn storage(app: &str) -> Box<dyn Storage> {
    Box::new(Folder::new(dirs::data_dir().map(|data| data.join(app))))
}

/// The way to the thread that writes the copy, and that thread.
type Copier = (Sender<(PathBuf, Vec<u8>)>, JoinHandle<()>);

struct Folder {
    path: Option<PathBuf>,
    copier: Option<Copier>,
}

impl Drop for Folder {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.copier.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

impl Folder {
    fn new(path: Option<PathBuf>) -> Self {
        let (sender, receiver) = mpsc::channel::<(PathBuf, Vec<u8>)>();
        let thread = std::thread::spawn(move || {
            while let Ok(first) = receiver.recv() {
                let (path, bytes) = receiver.try_iter().last().unwrap_or(first);
                // The save itself has been written, and the player told if it couldn't be.
                let _ = replace_durably(&path, &bytes);
            }
        });
        Self { path, copier: Some((sender, thread)) }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let folder =
            self.path.as_ref().ok_or_else(|| io::Error::other("there is no data folder"))?;
        Ok(folder.join(name))
    }

    fn path_to_write(&self, name: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(self.path("")?)?;
        self.path(name)
    }
}

impl Storage for Folder {
    fn read(&self, suffix: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path(&self.name(suffix))?) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            // As a power cut leaves it: its length was written and its contents weren't, or neither.
            Ok(bytes) if suffix.is_empty() && (bytes.is_empty() || bytes.ends_with(&[0; 4])) => {
                Ok(self.read(BACKUP)?.or(Some(bytes)))
            }
            other => other.map(Some),
        }
    }

    fn write(&self, suffix: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path_to_write(&self.name(suffix))?;
        let Some((copier, _)) = self.copier.as_ref().filter(|_| suffix.is_empty()) else {
            return replace_durably(&path, bytes);
        };
        replace(&path, bytes)?;
        // The thread lasts as long as the sender does.
        let _ = copier.send((self.path(&self.name(BACKUP))?, bytes.to_vec()));
        Ok(())
    }

    fn name(&self, suffix: &str) -> String {
        format!("save{suffix}.json")
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        let file = self.path_to_write("save.lock").and_then(File::create).ok()?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                _ => break,
            }
        }
        Some(Box::new(file))
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    use super::*;
    use crate::save::{LevelResult, Notice, Save};

    fn open(folder: impl Into<PathBuf>) -> Save {
        Save::open(Box::new(Folder::new(Some(folder.into()))))
    }

    fn win(save: &mut Save, level: &str) {
        save.edit_progress("game", |progress| progress.record(level, LevelResult::new(3, false)));
    }

    /// The test runs itself again as the victim, which wins levels until it is killed.
    #[test]
    fn two_hundred_kills_never_lose_a_finished_level() {
        if let Some(folder) = std::env::var_os("KNOCK_ON_VICTIM") {
            let mut save = open(folder);
            for _ in 0..1000 {
                let level = format!("level-{}", save.data().progress("game").results.len());
                win(&mut save, &level);
                // In one write, so that the kill can't cut it short.
                io::stderr().write_all(format!("{level}\n").as_bytes()).unwrap();
            }
            return;
        }
        let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
        for _ in 0..200 {
            let mut victim = Command::new(std::env::current_exe().unwrap());
            victim.args(["two_hundred_kills", "--nocapture"]).env("KNOCK_ON_VICTIM", folder.path());
            let mut victim = victim.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
            let mut told =
                BufReader::new(victim.stderr.take().unwrap()).lines().map(Result::unwrap);
            let mut won = vec![told.next().unwrap()];
            std::thread::sleep(Duration::from_micros(rng.u64(0..4000)));
            victim.kill().unwrap();
            victim.wait().unwrap();
            won.extend(told.filter(|line| line.starts_with("level-")));
            let mut save = open(folder.path());
            assert_eq!(save.new_notices(), []);
            assert!(
                won.iter().all(|level| save.data().progress("game").results.contains_key(level))
            );
        }
    }

    #[test]
    fn a_save_that_a_power_cut_has_emptied_comes_back_but_one_that_is_deleted_does_not() {
        let folder = tempfile::tempdir().unwrap();
        let (path, wins) = (folder.path().join("save.json"), || {
            open(folder.path()).data().progress("game").results.len()
        });
        win(&mut open(folder.path()), "level");
        for remains in [&b""[..], &[0; 64], b"{\"version\":1,\0\0\0\0"] {
            fs::write(&path, remains).unwrap();
            assert_eq!(wins(), 1);
        }
        fs::remove_file(&path).unwrap();
        assert_eq!(wins(), 0);
    }

    #[test]
    fn two_windows_saving_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for window in ["one", "other"] {
                let path = folder.path();
                scope.spawn(move || {
                    let mut save = open(path);
                    (0..20).for_each(|n| win(&mut save, &format!("{window}-{n}")));
                });
            }
        });
        assert_eq!(open(folder.path()).data().progress("game").results.len(), 40);
    }

    #[test]
    #[cfg(unix)]
    fn a_save_that_is_a_symbolic_link_stays_one() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("save.json");
        std::os::unix::fs::symlink("synced.json", &link).unwrap();
        win(&mut open(folder.path()), "level");
        assert!(link.is_symlink());
        assert_eq!(open(folder.path()).data().progress("game").results["level"].stars, 3);
    }

    #[test]
    fn where_no_folder_can_be_made_play_goes_on_from_memory() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut save = open(file.path().join("knock-on"));
        win(&mut save, "level");
        assert_eq!(
            (save.data().progress("game").results["level"].stars, save.new_notices()),
            (3, vec![Notice::Unwritable])
        );
    }
}
