//! Work that is kept off the frame's thread.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;

/// The making of some bytes, on a thread of its own.
pub(crate) struct Background(Receiver<Vec<u8>>);

impl Background {
    /// Runs `render(compose, variant)`.
    pub(crate) fn start<S: 'static>(
        render: crate::platform::Render<S>,
        compose: fn(u8) -> S,
        variant: u8,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        // If there is no thread to be had, the sender is dropped, and `poll` says so.
        let _ = std::thread::Builder::new().spawn(move || sender.send(render(compose, variant)));
        Self(receiver)
    }

    /// The bytes once they are made, or none if they can't be made in this way.
    pub(crate) fn poll(&self) -> Poll<Option<Vec<u8>>> {
        match self.0.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            received => Poll::Ready(received.ok()),
        }
    }
}
