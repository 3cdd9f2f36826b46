//! A room for the synthesizer: four echoes that feed one another (a feedback delay network).

/// Primes, so that the echoes never fall in step.
const ECHO_FRAMES: [usize; 4] = [1559, 1997, 2411, 2903];
const SMEAR_FRAMES: [usize; 3] = [211, 373, 557];
const FEEDBACK: f32 = 0.8;
/// The share of each echo's brightness that survives a lap.
const BRIGHTNESS: f32 = 0.55;

struct Delay {
    frames: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { frames: vec![0.0; length], at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.frames[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.frames[self.at] = sample;
        self.at = if self.at + 1 == self.frames.len() { 0 } else { self.at + 1 };
    }
}

pub(super) struct Reverb {
    amount: f32,
    smears: [Delay; 3],
    echoes: [Delay; 4],
    dulled: [f32; 4],
}

impl Reverb {
    pub(super) fn new(amount: f32) -> Self {
        Self {
            amount,
            smears: SMEAR_FRAMES.map(Delay::new),
            echoes: ECHO_FRAMES.map(Delay::new),
            dulled: [0.0; 4],
        }
    }

    pub(super) fn add_to<const N: usize>(&mut self, [left, right]: &mut [[f32; N]; 2]) {
        for (left, right) in left.iter_mut().zip(right) {
            // The speck keeps a dying echo out of the subnormal numbers, which are slow.
            let mut sent = (*left + *right) * 0.5 * self.amount + 1e-12;
            for smear in &mut self.smears {
                let (old, new) = (smear.oldest(), sent + 0.6 * smear.oldest());
                smear.push(new);
                sent = old - 0.6 * new;
            }
            for (dulled, echo) in self.dulled.iter_mut().zip(&self.echoes) {
                *dulled += (echo.oldest() - *dulled) * BRIGHTNESS;
            }
            let [a, b, c, d] = self.dulled;
            let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for (echo, sample) in self.echoes.iter_mut().zip(mixed) {
                echo.push(sent + sample * 0.5 * FEEDBACK);
            }
            *left += (a - c) * 0.5;
            *right += (b - d) * 0.5;
        }
    }
}
