//! A layer of GraphSAGE (Hamilton, Ying and Leskovec, 2017): lines 3 to 7 of Algorithm 1.
//!
//! ```text
//! for each node v:
//!     a = AGGREGATE({h_u for u in the sample of v's neighbours})
//!     h_v = ReLU([h_v, a] · W + b)
//!     h_v = h_v / ‖h_v‖
//! ```
//!
//! Vectors are rows. A layer from d to d′ numbers takes O(n d d′ + m min(d, d′)) time with a mean.

use std::rc::Rc;

use super::architecture::Aggregator;
use super::linear::{Product, Rows, SPARSE_COST};
use super::network::Layer;
use super::tape::{Tape, Value};
use crate::math::csr::Csr;
use crate::math::matrix::Matrix;

/// What a layer computes on the way. Each has a row for each node whose output is wanted.
pub struct Stages {
    pub aggregation: Aggregation,
    pub multiplied: Value,
    pub activated: Option<Value>,
    pub normalised: Option<Value>,
}

#[derive(Default)]
pub struct Aggregation {
    /// Absent where the weights were applied first.
    pub aggregated: Option<Value>,
    /// What the pool takes the maximum of, and the LSTM's states. These have a row for each input.
    pub pooled: Option<Value>,
    pub states: Option<Matrix>,
}

impl Stages {
    pub fn output(&self) -> Value {
        self.normalised.as_ref().or(self.activated.as_ref()).unwrap_or(&self.multiplied).clone()
    }
}

impl Layer<'_> {
    /// The new vectors of the first `rows` rows of `h`. With no aggregator, it is a plain dense layer.
    pub async fn forward(&self, tape: &mut Tape<'_>, h: &Rows, arcs: &Rc<Csr>, rows: usize) -> Stages {
        let mut aggregation = Aggregation::default();
        let mut products = Vec::new();
        if self.aggregator != Some(Aggregator::Gcn) {
            products.push(h.times(self.weights));
        }
        if let Some(aggregator) = self.aggregator {
            products.push(self.aggregate(aggregator, tape, h, arcs, rows, &mut aggregation).await);
        }
        let multiplied = tape.sum(rows, &products, self.bias).await;
        let activated = if self.activates { Some(tape.relu(&multiplied).await) } else { None };
        let latest = activated.as_ref().unwrap_or(&multiplied);
        let normalised = if self.normalises { Some(tape.unit_length(latest).await) } else { None };
        Stages { aggregation, multiplied, activated, normalised }
    }

    /// The neighbours' part of [h_v, a] · W.
    async fn aggregate(
        &self,
        aggregator: Aggregator,
        tape: &mut Tape<'_>,
        h: &Rows,
        arcs: &Rc<Csr>,
        rows: usize,
        stages: &mut Aggregation,
    ) -> Product {
        let first = if aggregator == Aggregator::Gcn { 0 } else { self.inputs };
        let mean = Rows::Sparse(arcs.clone());
        let aggregated = match (aggregator, h) {
            (Aggregator::Pool, _) => {
                let sums = tape.sum(h.count(), &[h.times(&self.inner[0])], Some(&self.inner[1])).await;
                let pooled = stages.pooled.insert(tape.relu(&sums).await);
                tape.maximum(rows, arcs, pooled).await
            }
            (Aggregator::Lstm, _) => {
                let sums = tape.sum(h.count(), &[h.times(&self.inner[0])], Some(&self.inner[1])).await;
                let (last, states) = tape.lstm(rows, arcs, sums, &self.inner[2]).await;
                stages.states = states;
                last
            }
            (_, Rows::Dense(h)) if tape.is_traced || self.averages_first(h, arcs, rows) => {
                tape.sum(rows, &[mean.times(h)], None).await
            }
            // The mean of the products is the product of the mean, and this way round is cheaper.
            _ => return mean.times(&tape.sum(h.count(), &[h.times_from(self.weights, first)], None).await),
        };
        Rows::Dense(stages.aggregated.insert(aggregated).clone()).times_from(self.weights, first)
    }

    fn averages_first(&self, h: &Value, arcs: &Csr, rows: usize) -> bool {
        let [inputs, outputs] = [self.inputs, self.weights.matrix.columns].map(|width| width as u64);
        let averaging = u64::from(arcs.offsets[rows]) * SPARSE_COST as u64;
        averaging * inputs + rows as u64 * inputs * outputs
            <= averaging * outputs + h.matrix.rows as u64 * inputs * outputs
    }
}
