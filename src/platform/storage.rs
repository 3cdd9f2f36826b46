//! Where the save is kept.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

/// The save, and copies of it that were set aside. A `suffix` names one: the save's own is empty.
pub(crate) trait Storage {
    fn read(&self, suffix: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the whole of it, or none of it.
    fn write(&self, suffix: &str, bytes: &[u8]) -> io::Result<()>;

    /// What to call it when telling the player.
    fn name(&self, suffix: &str) -> String;

    /// Keeps other windows from the save until the result is dropped.
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
    }
}

/// Storage that lasts as long as the program, for tours and examples. Clones share it.
#[derive(Clone, Default)]
pub(crate) struct Memory(Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Storage for Memory {
    fn read(&self, suffix: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(suffix).cloned())
    }

    fn write(&self, suffix: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(suffix.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn name(&self, suffix: &str) -> String {
        format!("memory{suffix}")
    }
}
