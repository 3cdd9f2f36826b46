//! Which dailies have been won. Dates are local, in days since 1970-01-01.

use super::Progress;

impl Progress {
    /// Whether a win of that date's daily counts toward the streak. Another day's mends none.
    pub(crate) fn is_timely(&self, date: i32, today: i32) -> bool {
        date == today || self.dailies_begun.contains(&date)
    }

    pub(crate) fn record_daily(&mut self, date: i32, today: i32) {
        let is_timely = self.is_timely(date, today);
        (if is_timely { &mut self.dailies } else { &mut self.dailies_late }).insert(date);
    }

    pub(crate) fn has_won_daily(&self, date: i32) -> bool {
        self.dailies.contains(&date) || self.dailies_late.contains(&date)
    }

    /// The length of the unbroken run of won dates that is still alive `today`.
    ///
    /// Yesterday's run lives until today is over. Dates ahead of today count too, so that a clock
    /// set back, or a flight west, takes nothing away.
    pub(crate) fn streak(&self, today: i32) -> usize {
        let is_won =
            |offset| today.checked_add(offset).is_some_and(|date| self.dailies.contains(&date));
        [0, -1, 1].into_iter().find(|&offset| is_won(offset)).map_or(0, |within| {
            let run = |way: i32| (1..).take_while(|days| is_won(within + way * days)).count();
            run(-1) + 1 + run(1)
        })
    }
}
