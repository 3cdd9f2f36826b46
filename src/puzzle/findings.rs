//! All that the live solver has found out about a level so far.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Answer, Editable, Flaw, Grade, MOST_WAYS, Rating, move_texts};
use crate::job::Job;
use crate::level::Sheet;
use crate::strings::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Proof {
    #[default]
    Looking,
    /// It has too many flaws to be looked into.
    Unfinished,
    Winnable,
    Impossible,
    TooLarge,
}

impl Proof {
    pub(crate) fn keyword(self) -> &'static str {
        ["looking", "unfinished", "winnable", "impossible", "too-large"][self as usize]
    }
}

#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) flaws: Vec<Flaw>,
    pub(crate) proof: Proof,
    pub(crate) solution: Vec<String>,
    /// In a game that has one.
    pub(crate) par: Option<usize>,
    /// What [`Editable::finish`] makes of it.
    pub(crate) finished: Option<Sheet>,
    pub(crate) ways: Option<u32>,
    pub(crate) rating: Option<Rating>,
    pub(crate) idle: Vec<Flaw>,
}

impl Findings {
    /// Gives the flaws at once, and a job that fills in the rest as it finds it.
    pub(crate) fn seek<L: Editable>(level: &L) -> (Rc<RefCell<Self>>, Job<'static, ()>) {
        let (whole, studied) = (level.clone(), level.to_study());
        let proof = if studied.is_some() { Proof::Looking } else { Proof::Unfinished };
        let findings =
            Rc::new(RefCell::new(Self { flaws: level.check(), proof, ..Self::default() }));
        let found = Rc::clone(&findings);
        let job = Job::new(async move |fuel| {
            let Some(level) = studied else { return };
            let answer = fuel.run(level.prove()).await;
            found.borrow_mut().proof = match answer {
                Answer::Solved(_) => Proof::Winnable,
                Answer::Impossible => Proof::Impossible,
                Answer::GaveUp => Proof::TooLarge,
            };
            let Some(win) = answer.solution() else { return };
            found.borrow_mut().solution = move_texts(win);
            found.borrow_mut().par = L::TOOLKIT.has_par.then_some(win.len());
            found.borrow_mut().finished = whole.finish(win);
            let ways = fuel.run(level.count_ways(win)).await;
            found.borrow_mut().ways = ways;
            let rating = fuel.run(level.rate(win)).await;
            found.borrow_mut().rating = Some(rating);
            let idle = fuel.run(level.find_idle(win)).await;
            found.borrow_mut().idle = idle;
        });
        (findings, job)
    }

    /// What is most worth knowing.
    pub(crate) fn headline(&self) -> String {
        match (self.flaws.first(), self.par) {
            (Some(flaw), _) => flaw.words(),
            (None, Some(par)) => tr!("proof.par", n = par),
            (None, None) => tr!(&format!("proof.{}", self.proof.keyword())),
        }
    }

    pub(crate) fn ways_in_words(&self) -> Option<String> {
        let key = if self.ways? < MOST_WAYS { "proof.ways" } else { "proof.many-ways" };
        Some(tr!(key, n = self.ways?))
    }

    pub(crate) fn grade_in_words(&self) -> Option<String> {
        Some(self.rating?.grade.map_or_else(|| tr!("grade.none"), Grade::words))
    }
}
