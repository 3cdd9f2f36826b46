//! Long work that can pause. A command runs a job out, and a scene gives it a share of each frame.
//!
//! A job is written as straight-line `async` code, which the compiler makes into a state machine.
//! It counts work, not time, so every machine gives the same answer.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub(crate) struct Job<'a, T> {
    fuel: Fuel,
    steps: Pin<Box<dyn Future<Output = T> + 'a>>,
}

impl<'a, T> Job<'a, T> {
    pub(crate) fn new(steps: impl AsyncFnOnce(Fuel) -> T + 'a) -> Self {
        let fuel = Fuel::default();
        let own = fuel.clone();
        Self { fuel, steps: Box::pin(async move { steps(own).await }) }
    }

    /// For work that keeps its own place, such as a search. `advance` uses up what it is given.
    pub(crate) fn sliced(mut advance: impl FnMut(u64) -> Option<T> + 'a) -> Self {
        Self::new(async move |fuel| {
            loop {
                let work = fuel.left().await;
                fuel.burn(work);
                if let Some(output) = advance(work) {
                    return output;
                }
            }
        })
    }

    /// Does about `work` more units, and gives the output once there is one. It is then spent.
    pub(crate) fn advance(&mut self, work: u64) -> Option<T> {
        self.fuel.0.set(work);
        match self.steps.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(output) => Some(output),
            Poll::Pending => None,
        }
    }

    pub(crate) fn finish(mut self) -> T {
        loop {
            if let Some(output) = self.advance(1 << 20) {
                return output;
            }
        }
    }
}

/// The work that a job may do before it pauses.
#[derive(Clone, Default)]
pub(crate) struct Fuel(Rc<Cell<u64>>);

impl Fuel {
    /// Pauses until there is some, and says how much.
    pub(crate) async fn left(&self) -> u64 {
        std::future::poll_fn(|_| match self.0.get() {
            0 => Poll::Pending,
            work => Poll::Ready(work),
        })
        .await
    }

    pub(crate) fn burn(&self, work: u64) {
        self.0.set(self.0.get().saturating_sub(work));
    }

    /// Pauses if need be before some `work` that can't be split.
    pub(crate) async fn spend(&self, work: u64) {
        self.left().await;
        self.burn(work);
    }

    /// Runs another job as part of this one.
    pub(crate) async fn run<T>(&self, mut job: Job<'_, T>) -> T {
        loop {
            let output = job.advance(self.left().await);
            self.0.set(job.fuel.0.get());
            if let Some(output) = output {
                return output;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_and_the_jobs_within_it_pause_when_the_slice_is_spent() {
        let counting = |to: u64| {
            Job::new(async move |fuel| {
                for _ in 0..to {
                    fuel.spend(1).await;
                }
                to
            })
        };
        let mut job =
            Job::new(async |fuel| fuel.run(counting(25)).await + fuel.run(counting(14)).await);
        assert_eq!([(); 4].map(|()| job.advance(10)), [None, None, None, Some(39)]);
    }
}
