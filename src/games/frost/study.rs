use super::Level;
use crate::job::Job;
use crate::puzzle::{Answer, Cell, Flaw, Grade, Graded, Order, Rating, Study};

impl Study for Level {
    fn prove(&self) -> Job<'static, Answer<Cell>> {
        let mut search = crate::puzzle::PuzzleLevel::search(
            self,
            &crate::Puzzle::start(self),
            crate::puzzle::Purpose::Hint,
        );
        Job::sliced(move |work| search.advance(work))
    }
    fn count_ways(&self, _: &[Cell]) -> Job<'static, Option<u32>> {
        Job::new(async |_| None)
    }
    fn find_idle(&self, _: &[Cell]) -> Job<'static, Vec<Flaw>> {
        Job::new(async |_| Vec::new())
    }
}

impl Graded for Level {
    const OPENS_AFTER: usize = 5;
    fn rate(&self, _: &[Cell]) -> Job<'static, Rating> {
        Job::new(async |_| Rating { grade: None, score: 0 })
    }
    fn generate(order: Order) -> Job<'static, Self> {
        Job::new(async move |_| Self::shipped()[order.seed as usize % 16].clone())
    }
    #[cfg(not(target_arch = "wasm32"))]
    fn grade_faults(&self, _: Grade) -> Vec<crate::puzzle::Fault> {
        todo!()
    }
}
