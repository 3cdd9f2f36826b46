//! The sounds of the shell, which every game shares.

use super::{Cue, Score, Voice, degree, hz};

/// A knock on a small wooden bar.
pub(crate) const WOOD: Voice = Voice {
    partials: &[(1.0, 1.0, 0.045), (3.9, 0.22, 0.015), (9.2, 0.05, 0.006)],
    attack: 0.002,
    ..Voice::SINE
};

pub(crate) const BELL: Voice = Voice {
    partials: &[(1.0, 1.0, 0.28), (2.0, 0.25, 0.16), (3.01, 0.1, 0.08), (5.4, 0.04, 0.04)],
    attack: 0.003,
    release: 0.4,
    ..Voice::SINE
};

/// A slow, warm bed for a tune.
pub(crate) const PAD: Voice = Voice {
    partials: &[(0.998, 0.5, 9.0), (1.002, 0.5, 9.0), (2.0, 0.16, 5.0)],
    attack: 1.1,
    release: 1.5,
    ..Voice::SINE
};

pub(crate) const PENTATONIC: [i32; 5] = [0, 2, 4, 7, 9];

fn knocks(pitches: &[f32], gain: f32) -> Score {
    Score::once(0.0).run(&WOOD, pitches, [0.055, 0.22], gain)
}

pub(crate) const FOCUS: Cue = Cue::new("focus", |_| knocks(&[86].map(hz), 0.05));
pub(crate) const PRESS: Cue = Cue::new("press", |_| knocks(&[74, 81].map(hz), 0.16));
pub(crate) const BACK: Cue = Cue::new("back", |_| knocks(&[76, 69].map(hz), 0.16));
pub(crate) const REFUSE: Cue = Cue::new("refuse", |_| knocks(&[55, 54].map(hz), 0.24));

pub(crate) const HINT: Cue = Cue::new("hint", |_| {
    let mut score = Score::once(0.25);
    score.note(&BELL, 0.0, 0.3, hz(86)).gain(0.1).pan(-0.3);
    score.note(&BELL, 0.09, 0.5, hz(93)).gain(0.09).pan(0.3);
    score
});

/// A star landing on the win panel; each variant is a step higher.
pub(crate) const STAR: Cue = Cue::new("star", |nth| {
    let mut score = Score::once(0.25);
    score.note(&BELL, 0.0, 0.4, hz(degree(86, &[0, 4, 7], nth.into()))).gain(0.11);
    score
});

/// Every effect, the soonest needed first.
pub(super) fn effects() -> impl DoubleEndedIterator<Item = Cue> {
    [PRESS, FOCUS, BACK, REFUSE, HINT].into_iter().chain((0..4).map(|nth| STAR.variant(nth)))
}

/// The title's tune: one knock sets off a run of others, over slow chords.
pub(crate) const TITLE_TUNE: Cue = Cue::new("title-tune", |_| {
    const BAR: f32 = 4.0;
    const CHORDS: [[i32; 3]; 4] = [[50, 57, 66], [47, 54, 62], [43, 55, 62], [45, 57, 64]];
    const RUNS: [&[i32]; 8] = [
        &[0, 2, 3, 5],
        &[4, 2],
        &[1, 3, 4, 6, 5],
        &[3],
        &[5, 4, 3, 2],
        &[2, 4, 5, 7],
        &[6, 4, 3],
        &[1, 3],
    ];
    let mut score = Score::looping(BAR * RUNS.len() as f32, 0.35);
    for (bar, run) in RUNS.iter().enumerate() {
        let at = BAR * bar as f32;
        for (&pitch, pan) in CHORDS[bar % 4].iter().zip([0.0, -0.5, 0.5]) {
            score.note(&PAD, at, BAR - 0.3, hz(pitch)).gain(0.06).pan(pan);
        }
        for (n, &step) in run.iter().enumerate() {
            let voice = if n + 1 == run.len() { &BELL } else { &WOOD };
            let pitch = hz(degree(74, &PENTATONIC, step));
            score
                .note(voice, at + 1.0 + 0.25 * n as f32, 1.2, pitch)
                .gain(0.09)
                .pan(0.3 * n as f32 - 0.5);
        }
    }
    score
});
