//! A room for the synthesizer: four echoes that feed one another (a feedback delay network).
//!
//! Every delay is longer than a block, so a whole block can go through each stage at once.

use std::array::from_fn;

use super::synth::{BLOCK, Block};

/// Primes, so that the echoes never fall in step.
const ECHO_FRAMES: [usize; 4] = [1559, 1997, 2411, 2903];
const SMEAR_FRAMES: [usize; 2] = [211, 373];
const FEEDBACK: f32 = 0.8;

struct Delay {
    frames: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { frames: vec![0.0; length], at: 0 }
    }

    /// How much of the next block lies before the ring wraps.
    fn before_wrap(&self) -> usize {
        BLOCK.min(self.frames.len() - self.at)
    }

    fn oldest(&self) -> Block {
        let (mut block, split) = ([0.0; BLOCK], self.before_wrap());
        block[..split].copy_from_slice(&self.frames[self.at..][..split]);
        block[split..].copy_from_slice(&self.frames[..BLOCK - split]);
        block
    }

    fn push(&mut self, block: &Block) {
        let split = self.before_wrap();
        self.frames[self.at..][..split].copy_from_slice(&block[..split]);
        self.frames[..BLOCK - split].copy_from_slice(&block[split..]);
        self.at = (self.at + BLOCK) % self.frames.len();
    }
}

pub(super) struct Reverb {
    amount: f32,
    smears: [Delay; 2],
    echoes: [Delay; 4],
    /// The last frame out of each echo.
    last: [f32; 4],
}

impl Reverb {
    pub(super) fn new(amount: f32) -> Self {
        Self {
            amount,
            smears: SMEAR_FRAMES.map(Delay::new),
            echoes: ECHO_FRAMES.map(Delay::new),
            last: [0.0; 4],
        }
    }

    // Plain indices keep these loops fast on the page, which is built for size.
    pub(super) fn add_to(&mut self, [left, right]: &mut [Block; 2]) {
        let mut sent = [0.0; BLOCK];
        for n in 0..BLOCK {
            // The speck keeps a dying echo out of the subnormal numbers, which are slow.
            sent[n] = (left[n] + right[n]) * 0.5 * self.amount + 1e-12;
        }
        for smear in &mut self.smears {
            let mut block = smear.oldest();
            for n in 0..BLOCK {
                let new = sent[n] + 0.6 * block[n];
                (sent[n], block[n]) = (block[n] - 0.6 * new, new);
            }
            smear.push(&block);
        }
        let mut heard: [Block; 4] = from_fn(|echo| self.echoes[echo].oldest());
        for (block, last) in heard.iter_mut().zip(&mut self.last) {
            // Each lap is a little duller: a frame is averaged with the one before.
            let mut before = [std::mem::replace(last, block[BLOCK - 1]); BLOCK];
            before[1..].copy_from_slice(&block[..BLOCK - 1]);
            for n in 0..BLOCK {
                block[n] = (block[n] + before[n]) * 0.25;
            }
        }
        let [a, b, c, d] = &mut heard;
        for n in 0..BLOCK {
            let (sums, gaps) = ([a[n] + b[n], c[n] + d[n]], [a[n] - b[n], c[n] - d[n]]);
            left[n] += a[n] - c[n];
            right[n] += b[n] - d[n];
            a[n] = sent[n] + (sums[0] + sums[1]) * FEEDBACK;
            b[n] = sent[n] + (gaps[0] + gaps[1]) * FEEDBACK;
            c[n] = sent[n] + (sums[0] - sums[1]) * FEEDBACK;
            d[n] = sent[n] + (gaps[0] - gaps[1]) * FEEDBACK;
        }
        self.echoes.iter_mut().zip(&heard).for_each(|(echo, block)| echo.push(block));
    }
}
