//! Nearest-seed reasoning in pictures, for nudges and lessons, in units of one cell.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, vec2};

use super::things::draw_cross_badge;
use crate::Status;
use crate::games::frost::clue::Clue;
use crate::games::frost::level::{Level, Thing};
use crate::games::frost::nearest::Lone;
use crate::games::frost::palette::{GOLD, ICE, NIGHT, TINTS};
use crate::games::frost::path::Lesson;
use crate::kit::{Canvas, Color, Layer, Rect, ease, icons};
use crate::puzzle::{Cell, PuzzleLevel, PuzzleState, draw_beacon, spot};

/// Whatever a level shows of it just now.
pub(super) struct Reasons {
    /// The marks of its lesson's clue, if it has one.
    lesson: Vec<Vec<Cell>>,
    /// In a lesson of the nearest seed.
    threads: Option<Threads>,
    /// Seconds for which a clue has been on show.
    age: f32,
}

impl Reasons {
    pub(super) fn new(puzzle: &PuzzleState<Level>) -> Self {
        let (level, lesson) = (puzzle.level, Lesson::of(puzzle.context.campaign_index));
        let win = level.solution().filter(|_| lesson.is_some_and(Lesson::shows_a_clue));
        let clue = win.and_then(|win| Clue::of(level, &[], win));
        Self {
            lesson: clue.map(Clue::into_marks).unwrap_or_default(),
            threads: (lesson == Some(Lesson::Nearest)).then(Threads::default),
            age: 0.0,
        }
    }

    /// `seeds` are those that are down, and one on the dot in question.
    pub(super) fn update(&mut self, puzzle: &PuzzleState<Level>, seeds: &[Cell], dt: f32) {
        self.age = if self.clue(puzzle).is_empty() { 0.0 } else { self.age + dt };
        let seeds = if puzzle.nudge.is_some() { &[] } else { seeds };
        if let Some(threads) = self.threads.as_mut().filter(|threads| threads.seeds != seeds) {
            *threads = Threads::new(puzzle.level, seeds);
        }
    }

    /// Whether a forecast would be of use beside them. It would only tangle with threads, or with
    /// a nudge unless the `aim` is one of its dots.
    pub(super) fn leaves_room(&self, puzzle: &PuzzleState<Level>, aim: Option<Cell>) -> bool {
        match puzzle.nudge {
            Some(nudge) => aim.is_some_and(|aim| nudge.marks[1].contains(&aim)),
            None => self.threads.is_none(),
        }
    }

    fn clue<'a>(&'a self, puzzle: &'a PuzzleState<Level>) -> &'a [Vec<Cell>] {
        match puzzle.nudge {
            Some(nudge) => &nudge.marks,
            None if puzzle.status == Status::Playing && puzzle.hint.is_none() => &self.lesson,
            None => &[],
        }
    }

    /// Beneath whatever stands on the glass.
    pub(super) fn draw_under(&self, canvas: &mut Canvas, puzzle: &PuzzleState<Level>) {
        draw_clue_under(canvas, self.clue(puzzle), self.age);
        self.threads.iter().for_each(|threads| threads.draw_lines(canvas));
    }

    pub(super) fn draw_over(&self, canvas: &mut Canvas, puzzle: &PuzzleState<Level>) {
        draw_clue_over(canvas, self.clue(puzzle), self.age);
        self.threads.iter().for_each(|threads| threads.draw_badges(canvas));
    }
}

/// A diamond on each of a clue's dots, spreading from its mark, and the links to its fellows.
pub(super) fn draw_clue_under(canvas: &mut Canvas, marks: &[Vec<Cell>], age: f32) {
    let [mark, dots, fellows] = marks else { return };
    let (age, mark) = (if canvas.is_calm() { 9.0 } else { age }, mark[0]);
    // Each fellow is linked to the nearest mark that is linked already.
    let (mut linked, mut left) = (vec![mark], fellows.clone());
    loop {
        let pairs = left.iter().flat_map(|&to| linked.iter().map(move |&from| (from, to)));
        let Some((from, to)) = pairs.min_by_key(|&(from, to)| from.distance(to)) else { break };
        let gold = GOLD.alpha(0.8 * ease::out(age / 0.4));
        draw_thread(canvas, from, to, gold);
        canvas.circle(spot(to), 0.45, gold.alpha(0.35));
        left.retain(|&fellow| fellow != to);
        linked.push(to);
    }
    for &dot in dots {
        let size = ease::pop((age - 0.04 * dot.distance(mark) as f32) / 0.25);
        canvas.with(Layer::at(spot(dot)).turn(FRAC_PI_4).scale(size), |canvas| {
            let gem = Rect::square(Vec2::ZERO, 0.42);
            canvas.rect(gem, 0.1, TINTS[2].glowing().alpha(0.3).blur(0.3));
            canvas.rect(gem, 0.07, NIGHT.mix(TINTS[2], 0.25));
            canvas.rect(gem, 0.07, TINTS[2].lighter(0.35).stroke(0.045));
        });
    }
}

/// The ring round a clue's mark.
pub(super) fn draw_clue_over(canvas: &mut Canvas, marks: &[Vec<Cell>], age: f32) {
    let [mark, ..] = marks else { return };
    canvas.with(Layer::faded(ease::out(age / 0.3)), |canvas| {
        draw_beacon(canvas, spot(mark[0]), TINTS[2].lighter(0.6));
    });
}

/// A line between two cells that leaves clear whatever stands in them.
fn draw_thread(canvas: &mut Canvas, from: Cell, to: Cell, color: Color) {
    let way = (spot(to) - spot(from)).normalize_or_zero() * 0.44;
    let (from, to) = (spot(from) + way, spot(to) - way);
    canvas.line(from, to, 0.16, color.alpha(0.25).glowing().blur(0.14));
    canvas.line(from, to, 0.045, color);
}

/// Each mark, with the seeds that touch it first and what is predicted of it.
#[derive(Default)]
pub(super) struct Threads {
    seeds: Vec<Cell>,
    /// A mark, and the place of such a seed among the seeds.
    lines: Vec<(Cell, usize)>,
    /// A mark, and whether all is well with it.
    badges: Vec<(Cell, bool)>,
}

impl Threads {
    pub(super) fn new(level: &Level, seeds: &[Cell]) -> Self {
        let lone = Lone::of(level, seeds.to_vec()).finish();
        let mut threads = Self { seeds: seeds.to_vec(), ..Self::default() };
        for mark in level.marks() {
            let step = |&seed: &Cell| lone.touch(seed, mark).map(|touch| touch.step);
            let Some(first) = seeds.iter().filter_map(step).min() else { continue };
            let owners = (0..seeds.len()).filter(|&nth| step(&seeds[nth]) == Some(first));
            threads.lines.extend(owners.map(|nth| (mark, nth)));
            let is_star = level.thing(mark) == Some(Thing::Star);
            threads.badges.push((mark, lone.predicts_frozen(seeds, mark) == is_star));
        }
        threads
    }

    pub(super) fn draw_lines(&self, canvas: &mut Canvas) {
        for &(mark, nth) in &self.lines {
            draw_thread(canvas, self.seeds[nth], mark, TINTS[nth].lighter(0.2));
            canvas.circle(spot(mark), 0.44, TINTS[nth].lighter(0.2).stroke(0.035));
        }
    }

    pub(super) fn draw_badges(&self, canvas: &mut Canvas) {
        for &(mark, is_well) in &self.badges {
            canvas.with(Layer::at(spot(mark)), |canvas| {
                if !is_well {
                    return draw_cross_badge(canvas, 1.0);
                }
                let at = vec2(0.25, 0.24);
                canvas.circle(at, 0.21, NIGHT);
                canvas.circle(at, 0.18, ICE);
                canvas.icon(icons::check, at, 0.24, NIGHT);
            });
        }
    }
}
