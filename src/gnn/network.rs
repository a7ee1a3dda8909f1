//! A model at work: its layers, one after another, on a batch of nodes.

use std::rc::Rc;

use super::activation::Dropout;
use super::architecture::{Aggregator, NetworkKind};
use super::batch::Batch;
use super::deep::HopGate;
use super::linear::Rows;
use super::model::{Model, Parameter};
use super::sage::Stages;
use super::tape::{Tape, Tensor, Value};
use crate::math::adam::Adam;

/// A copy is cheap: it shares the weights until either is trained.
#[derive(Clone)]
pub struct Network {
    /// Its parameters have only their names.
    pub blank: Rc<Model>,
    pub parameters: Vec<Value>,
}

pub struct Layer<'a> {
    pub aggregator: Option<Aggregator>,
    pub inputs: usize,
    /// W. The rows for a node's own vector come before those for the aggregate.
    pub weights: &'a Value,
    pub bias: Option<&'a Value>,
    /// The pool's W and b, or the LSTM's W, b and U.
    pub inner: &'a [Value],
    pub activates: bool,
    pub normalises: bool,
}

pub struct Pass {
    /// A row for each target.
    pub output: Value,
    /// The deep model's.
    pub gate: Option<HopGate>,
    /// By layer, on a traced tape.
    pub stages: Vec<Stages>,
}

impl Network {
    pub fn new(mut model: Model) -> Self {
        let matrices = model.parameters.iter_mut().map(|parameter| std::mem::take(&mut parameter.matrix));
        Self { parameters: matrices.map(Tensor::variable).collect(), blank: Rc::new(model) }
    }

    pub fn model(&self) -> Model {
        let mut model = Model::clone(&self.blank);
        for (Parameter { matrix, .. }, weights) in model.parameters.iter_mut().zip(&self.parameters) {
            matrix.clone_from(&weights.matrix);
        }
        model
    }

    pub async fn forward(
        &self,
        tape: &mut Tape<'_>,
        Batch { around, features }: &Batch,
        dropout: Dropout,
    ) -> Pass {
        let architecture = &self.blank.architecture;
        let (mut h, mut traced) = (features.clone(), Vec::new());
        for index in 0..architecture.layers() {
            let layer = self.layer(index);
            let rows = around.rows_after(if layer.aggregator.is_some() { index + 1 } else { 0 });
            h = tape.dropout(h, dropout, index).await;
            let stages = layer.forward(tape, &h, &around.arcs, rows).await;
            h = Rows::Dense(stages.output());
            traced.extend(tape.is_traced.then_some(stages));
        }
        let Rows::Dense(output) = h else { unreachable!("a network has a layer") };
        match (architecture.kind, &self.parameters[..]) {
            (NetworkKind::Deep, [.., weights, bias]) => {
                let gate = HopGate::spread(tape, output, around, [weights, bias]).await;
                Pass { output: gate.mix(tape, around.within[0]).await, gate: Some(gate), stages: traced }
            }
            _ => Pass { output, gate: None, stages: traced },
        }
    }

    /// Moves each parameter against its gradient.
    pub fn descend(&mut self, optimisers: &mut [Adam]) {
        for (parameter, adam) in self.parameters.iter_mut().zip(optimisers) {
            let mut gradient = std::mem::take(&mut *parameter.gradient());
            let parameter = Rc::make_mut(parameter);
            adam.step(&mut parameter.matrix.values, &mut gradient.values);
            parameter.set_gradient(gradient);
        }
    }

    fn layer(&self, index: usize) -> Layer<'_> {
        let Model { architecture, features, classes, .. } = &*self.blank;
        let gate_parameters = if architecture.kind == NetworkKind::Deep { 2 } else { 0 };
        let count = (self.parameters.len() - gate_parameters) / architecture.layers();
        let own = &self.parameters[index * count..][..count];
        let is_last = index + 1 == architecture.layers();
        Layer {
            aggregator: architecture.layer_aggregator(),
            inputs: if index == 0 { features.len() } else { architecture.hidden },
            weights: &own[0],
            bias: architecture.bias.then(|| &own[1]),
            inner: &own[1 + usize::from(architecture.bias)..],
            activates: !is_last || architecture.activate_last,
            normalises: architecture.normalise && (!is_last || classes.is_empty()),
        }
    }
}
