//! Dates are local, in days since 1970-01-01, so no hour or zone comes into them.

use chrono::{Datelike, NaiveDate};

use crate::kit::tr;

fn calendar(date: i32) -> NaiveDate {
    NaiveDate::from_epoch_days(date).unwrap_or_default()
}

/// As `25 Dec`.
pub(crate) fn in_words(date: i32) -> String {
    let (date, months) = (calendar(date), tr!("date.months"));
    let month = months.split(' ').nth(date.month0() as usize).unwrap_or_default();
    tr!("date.short", day = date.day(), month = month)
}

/// As `2027-01-31`.
pub(crate) fn iso(date: i32) -> String {
    calendar(date).to_string()
}

pub(crate) fn from_iso(text: &str) -> Option<i32> {
    let numbers =
        text.split('-').map(|part| part.parse::<u16>().ok()).collect::<Option<Vec<_>>>()?;
    let [year @ 1970..=9999, month, day] = numbers[..] else { return None };
    Some(NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())?.to_epoch_days())
}

/// From 0 for Monday.
pub(crate) fn weekday(date: i32) -> usize {
    calendar(date).weekday().num_days_from_monday() as usize
}

/// As `Fri 25 Dec 2026`.
pub(crate) fn in_full(date: i32) -> String {
    let days = tr!("date.days");
    let weekday = days.split(' ').nth(weekday(date)).unwrap_or_default();
    tr!("date.long", weekday = weekday, date = in_words(date), year = calendar(date).year())
}
