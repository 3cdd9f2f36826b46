//! Today's Frost. Dates are in days since 1970-01-01.

use std::collections::BTreeSet;

use crate::puzzle::{LevelContext, Progress};

pub(super) const CAMPAIGN: usize = 200;
pub(super) const DAILIES: usize = 90;
/// The dailies open once this level is won.
pub(super) const OPENS_AFTER: usize = 10;

/// The place among the shipped levels of a date's daily.
pub(super) fn index(date: i32) -> usize {
    CAMPAIGN + date.rem_euclid(DAILIES as i32) as usize
}

/// The length of the unbroken run of `won` dates that is still alive `today`.
///
/// Yesterday's run lives until today is over. Dates ahead of today count too, so that a clock set
/// back, or a flight west, takes nothing away.
pub(super) fn streak(won: &BTreeSet<i32>, today: i32) -> usize {
    let is_won = |offset: i32| today.checked_add(offset).is_some_and(|date| won.contains(&date));
    [0, -1, 1].into_iter().find(|&offset| is_won(offset)).map_or(0, |within| {
        let run = |way: i32| (1..).take_while(|days| is_won(within + way * days)).count();
        run(-1) + 1 + run(1)
    })
}

/// The date whose daily a win counts for. Another day's can be played, but mends no streak.
pub(super) fn counts_for(context: &LevelContext, progress: &Progress) -> Option<i32> {
    let is_timely = |date: &i32| *date == context.today || progress.dailies_begun.contains(date);
    context.date.filter(is_timely).filter(|_| context.key.is_some())
}
