//! Softmax regression, by Adam. A position is a choice among seats and a move one among actions,
//! so one kind of sample serves both.

use rand::rngs::SmallRng;
use rand::seq::SliceRandom;

use crate::terms::Terms;

const BATCH: usize = 128;
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
/// Keeps a weight that is hardly ever used from taking a full step each time that it is.
const EPSILON: f32 = 2e-3;

/// A score's terms, as the index of each weight and its amount.
#[derive(Clone, Default)]
pub(super) struct Features(Vec<(u32, f32)>);

impl Terms for Features {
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
pub(super) type Sample = Vec<(Features, f32)>;

pub(super) struct Adam {
    weights: Vec<f32>,
    /// For each weight, running means of its gradient and of the gradient's square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Adam {
    pub(super) fn new(weights: Vec<f32>) -> Self {
        Self { moments: vec![(0.0, 0.0); weights.len()], weights, steps: 0 }
    }

    pub(super) fn weights(&self) -> &[f32] {
        &self.weights
    }

    /// The mean cross-entropy.
    pub(super) fn loss(&self, samples: &[Sample]) -> f32 {
        let loss = |sample: &Sample| -> f32 {
            let shares = self.shares(sample).into_iter().zip(sample);
            shares.map(|(share, (_, wanted))| -wanted * share.max(1e-9).ln()).sum()
        };
        samples.iter().map(loss).sum::<f32>() / samples.len().max(1) as f32
    }

    /// Goes once through the samples.
    pub(super) fn learn(&mut self, mut samples: Vec<&Sample>, rate: f32, rng: &mut SmallRng) {
        samples.shuffle(rng);
        for batch in samples.chunks_exact(BATCH) {
            let mut gradients = vec![0.0; self.weights.len()];
            for sample in batch {
                for (share, (terms, wanted)) in self.shares(sample).into_iter().zip(*sample) {
                    let error = (share - wanted) / BATCH as f32;
                    for &(index, amount) in &terms.0 {
                        gradients[index as usize] += error * amount;
                    }
                }
            }
            self.step(&gradients, rate);
        }
    }

    fn step(&mut self, gradients: &[f32], rate: f32) {
        self.steps += 1;
        let bias_correction = 1.0 - BETA_2.powi(self.steps);
        for ((weight, (mean, square)), gradient) in
            self.weights.iter_mut().zip(&mut self.moments).zip(gradients)
        {
            *mean = BETA_1 * *mean + (1.0 - BETA_1) * gradient;
            *square = BETA_2 * *square + (1.0 - BETA_2) * gradient * gradient;
            *weight -= rate * *mean / ((*square / bias_correction).sqrt() + EPSILON);
        }
    }

    fn shares(&self, sample: &Sample) -> Vec<f32> {
        let weigh = |&(index, amount): &(u32, f32)| self.weights[index as usize] * amount;
        let mut shares: Vec<f32> = sample.iter().map(|it| it.0.0.iter().map(weigh).sum()).collect();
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
        let sample = vec![(Features(vec![(0, 2.0)]), 0.8), (Features::default(), 0.2)];
        let mut adam = Adam::new(vec![0.0]);
        adam.learn(vec![&sample; 500 * BATCH], 0.01, &mut SmallRng::seed_from_u64(1));
        assert!((adam.weights()[0] - 4.0_f32.ln() / 2.0).abs() < 0.01);
    }
}
