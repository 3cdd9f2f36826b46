//! Replacing a file so that a kill leaves the old contents or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows before it calls them a loop.
const MOST_LINKS: usize = 40;

/// If `path` is a symbolic link it stays one, and the file that it leads to is replaced.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_after(path, bytes, |_| Ok(()))
}

/// As [`replace`], and safe from a power cut too, but it waits for the disk.
pub(super) fn replace_durably(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_after(path, bytes, File::sync_data)
}

fn replace_after(path: &Path, bytes: &[u8], settle: fn(&File) -> io::Result<()>) -> io::Result<()> {
    let target = follow_links(path)?;
    // Beside the target, because a rename is atomic only within one file system.
    let draft_path = target.with_added_extension("draft");
    // One that a kill left behind may be read-only. Usually there is none.
    let _ = fs::remove_file(&draft_path);
    let mut draft = File::create_new(&draft_path)?;
    if let Ok(old) = fs::metadata(&target) {
        // Some file systems have no permissions to set, which is no reason to lose the contents.
        let _ = draft.set_permissions(old.permissions());
    }
    draft.write_all(bytes)?;
    settle(&draft)?;
    drop(draft);
    fs::rename(draft_path, target)
}

/// Unlike `fs::canonicalize`, it can end at a file that isn't there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("its symbolic links go round in a loop"))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use tempfile::{TempDir, tempdir};

    use super::*;

    /// A folder with these links in it, and a file `kept/real`.
    fn folder_with(links: &[(&str, &str)]) -> TempDir {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("kept")).unwrap();
        fs::write(folder.path().join("kept/real"), "old").unwrap();
        for (link, target) in links {
            symlink(target, folder.path().join(link)).unwrap();
        }
        folder
    }

    #[test]
    fn a_relative_chained_or_dangling_link_stays_and_its_target_is_replaced() {
        let cases: [(&[_], _); 3] = [
            (&[("save", "kept/real")], "kept/real"),
            (&[("save", "kept/next"), ("kept/next", "../kept/real")], "kept/real"),
            (&[("save", "kept/missing")], "kept/missing"),
        ];
        for (links, target) in cases {
            let folder = folder_with(links);
            replace(&folder.path().join("save"), b"new").unwrap();
            assert!(links.iter().all(|(link, _)| folder.path().join(link).is_symlink()));
            assert_eq!(fs::read(folder.path().join(target)).unwrap(), b"new");
        }
    }

    #[test]
    fn a_link_in_a_loop_or_to_a_missing_folder_is_an_error_and_stays() {
        for target in ["save", "unmounted/real"] {
            let folder = folder_with(&[("save", target)]);
            assert!(replace(&folder.path().join("save"), b"new").is_err());
            assert!(folder.path().join("save").is_symlink());
        }
    }

    #[test]
    fn the_target_is_swapped_whole_and_keeps_its_permissions() {
        let folder = folder_with(&[("save", "kept/real")]);
        let real = folder.path().join("kept/real");
        fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
        let reader = File::open(&real).unwrap();
        replace(&folder.path().join("save"), b"new").unwrap();
        assert_eq!(io::read_to_string(reader).unwrap(), "old");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn the_target_may_be_on_another_file_system() {
        let elsewhere = tempfile::tempdir_in("/dev/shm").unwrap();
        let real = elsewhere.path().join("real");
        let folder = folder_with(&[("save", real.to_str().unwrap())]);
        replace(&folder.path().join("save"), b"new").unwrap();
        assert_eq!(fs::read(real).unwrap(), b"new");
        assert_eq!(fs::read_dir(&elsewhere).unwrap().count(), 1, "a draft was left behind");
    }
}
