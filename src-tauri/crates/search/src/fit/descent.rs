//! Softmax regression, by Adam. A position is a choice among seats and a move one among actions,
//! so one kind of lesson serves both.

use rand::rngs::SmallRng;
use rand::seq::SliceRandom;

use crate::terms::Terms;

const BATCH: usize = 128;
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;
/// Keeps a weight that is hardly ever used from taking a full step each time that it is.
const LEAST_SLOPE: f32 = 2e-3;

/// A score's terms, as the index of each weight and its amount.
#[derive(Clone, Default)]
pub(super) struct Listed(Vec<(u32, f32)>);

impl Terms for Listed {
    fn new(_: &'static [f32]) -> Self {
        Self::default()
    }

    fn add(&mut self, index: usize, amount: f32) {
        if amount != 0.0 {
            self.0.push((index as u32, amount));
        }
    }

    fn add_known(&mut self, _: f32, list: impl FnOnce(&mut Self)) {
        list(self);
    }
}

/// Alternatives, each with the share that it should get.
pub(super) type Lesson = Vec<(Listed, f32)>;

pub(super) struct Descent {
    weights: Vec<f32>,
    /// For each weight, running means of its slope and of the slope's square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Descent {
    pub(super) fn new(weights: Vec<f32>) -> Self {
        Self { moments: vec![(0.0, 0.0); weights.len()], weights, steps: 0 }
    }

    pub(super) fn weights(&self) -> &[f32] {
        &self.weights
    }

    /// The mean cross-entropy.
    pub(super) fn surprise(&self, lessons: &[Lesson]) -> f32 {
        let surprise = |lesson: &Lesson| -> f32 {
            let shares = self.shares(lesson).into_iter().zip(lesson);
            shares.map(|(share, (_, wanted))| -wanted * share.max(1e-9).ln()).sum()
        };
        lessons.iter().map(surprise).sum::<f32>() / lessons.len().max(1) as f32
    }

    /// Goes once through the lessons.
    pub(super) fn learn(&mut self, mut lessons: Vec<&Lesson>, rate: f32, rng: &mut SmallRng) {
        lessons.shuffle(rng);
        for batch in lessons.chunks_exact(BATCH) {
            let mut slopes = vec![0.0; self.weights.len()];
            for lesson in batch {
                for (share, (terms, wanted)) in self.shares(lesson).into_iter().zip(*lesson) {
                    let error = (share - wanted) / BATCH as f32;
                    terms.0.iter().for_each(|&(at, amount)| slopes[at as usize] += error * amount);
                }
            }
            self.step(&slopes, rate);
        }
    }

    fn step(&mut self, slopes: &[f32], rate: f32) {
        self.steps += 1;
        let warmth = 1.0 - SMOOTHING.powi(self.steps);
        for ((weight, (mean, square)), slope) in
            self.weights.iter_mut().zip(&mut self.moments).zip(slopes)
        {
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope;
            *square = SMOOTHING * *square + (1.0 - SMOOTHING) * slope * slope;
            *weight -= rate * *mean / ((*square / warmth).sqrt() + LEAST_SLOPE);
        }
    }

    fn shares(&self, lesson: &Lesson) -> Vec<f32> {
        let weigh = |&(index, amount): &(u32, f32)| self.weights[index as usize] * amount;
        let mut shares: Vec<f32> = lesson.iter().map(|it| it.0.0.iter().map(weigh).sum()).collect();
        let highest = shares.iter().copied().fold(f32::MIN, f32::max);
        shares.iter_mut().for_each(|score| *score = (*score - highest).exp());
        let total: f32 = shares.iter().sum();
        shares.iter_mut().for_each(|share| *share /= total);
        shares
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_weight_settles_on_the_log_odds() {
        let lesson = vec![(Listed(vec![(0, 2.0)]), 0.8), (Listed::default(), 0.2)];
        let mut descent = Descent::new(vec![0.0]);
        descent.learn(vec![&lesson; 500 * BATCH], 0.01, &mut SmallRng::seed_from_u64(1));
        assert!((descent.weights()[0] - 4.0_f32.ln() / 2.0).abs() < 0.01);
    }
}
