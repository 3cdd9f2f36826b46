//! The save's folder on the desktop.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::time::Duration;

use crate::platform::Storage;

/// Another window holds the lock for a few milliseconds. One that is stopped mustn't stop us.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(3);

pub(crate) fn storage() -> Box<dyn Storage> {
    Box::new(Folder(dirs::data_dir().map(|data| data.join("knock-on"))))
}

struct Folder(Option<PathBuf>);

impl Folder {
    fn path(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.0.as_ref().ok_or_else(|| io::Error::other("there is no data folder"))?;
        Ok(folder.join(name))
    }

    fn create(&self, name: &str) -> io::Result<File> {
        fs::create_dir_all(self.path("")?)?;
        File::create(self.path(name)?)
    }
}

impl Storage for Folder {
    fn read(&self, suffix: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path(&self.name(suffix))?) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    fn write(&self, suffix: &str, bytes: &[u8]) -> io::Result<()> {
        // A rename is atomic, so a kill leaves the old save or the new one.
        let mut draft = self.create("save.draft")?;
        draft.write_all(bytes)?;
        draft.sync_data()?;
        drop(draft);
        fs::rename(self.path("save.draft")?, self.path(&self.name(suffix))?)
    }

    fn name(&self, suffix: &str) -> String {
        format!("save{suffix}.json")
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        let file = self.create("save.lock").ok()?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                _ => break,
            }
        }
        Some(Box::new(file))
    }
}
