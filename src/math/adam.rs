//! Adam (Kingma and Ba, 2015, Algorithm 1), with weight decay added to the gradient as in PyTorch.

const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
const EPSILON: f32 = 1e-8;

/// Decay shrinks an unused weight for ever, and arithmetic on subnormal numbers is many times slower.
const NEGLIGIBLE: f32 = 1e-15;

/// The optimiser of one array of weights.
pub struct Adam {
    rate: f32,
    decay: f32,
    /// The paper's m and v.
    means: Vec<f32>,
    squares: Vec<f32>,
    /// β₁ᵗ and β₂ᵗ.
    powers: [f32; 2],
}

impl Adam {
    pub fn new(weights: usize, rate: f32, decay: f32) -> Self {
        Self { rate, decay, means: vec![0.0; weights], squares: vec![0.0; weights], powers: [1.0; 2] }
    }

    /// Takes one step, and clears the gradient in the same pass.
    #[inline(never)]
    pub fn step(&mut self, weights: &mut [f32], gradient: &mut [f32]) {
        self.powers = [self.powers[0] * BETA_1, self.powers[1] * BETA_2];
        let (rate, decay) = (self.rate / (1.0 - self.powers[0]), self.decay);
        let correction = 1.0 / (1.0 - self.powers[1]).sqrt();
        let flushed = |value: f32| if value.abs() < NEGLIGIBLE { 0.0 } else { value };
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
            let slope = flushed(std::mem::take(gradient) + decay * *weight);
            *mean = flushed(BETA_1 * *mean + (1.0 - BETA_1) * slope);
            *square = BETA_2 * *square + (1.0 - BETA_2) * (slope * slope + NEGLIGIBLE * NEGLIGIBLE);
            *weight -= rate * *mean / (square.sqrt() * correction + EPSILON);
        }
    }
}
