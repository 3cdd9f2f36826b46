//! Everything that differs between the desktop and the page, behind one interface.

/// Maps `job` over `0..count` on every core, keeping the order.
pub(crate) fn parallel_map<T: Send>(
    count: usize,
    job: impl Fn(usize) -> T + Sync + Send,
) -> Vec<T> {
    use rayon::prelude::*;
    (0..count).into_par_iter().with_max_len(1).map(job).collect()
}
