//! Which nodes are learnt from, which choose the epoch, and which are only scored.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use serde::Deserialize;
use tsify::Tsify;

use super::{GnnError, listed};
use crate::graph::{Node, counted};
use crate::math::random::{Purpose, stream};
use crate::wasm::typed_array;

/// A split of our own gives one in this many of each class to validation, and as many to the test.
const HELD_OUT: usize = 5;

/// Fewer validation nodes than this would choose the epoch by luck, so then none is held out.
const FEWEST_HELD_OUT: usize = 5;

/// The number of a node's part of the split.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    None = 0,
    Train = 1,
    Validation = 2,
    Test = 3,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NodeLabels {
    pub classes: Vec<String>,
    /// Node v's classes are `indices[offsets[v]..offsets[v + 1]]`.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub offsets: Vec<u32>,
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint32Array")]
    pub indices: Vec<u32>,
    /// Whether each class is a yes or a no of its own. A node of the split may then have none.
    pub multi_label: bool,
    /// By node: 0 for no part, 1 to train, 2 to validate, 3 to test. If empty, a split is drawn.
    #[serde(with = "typed_array")]
    #[tsify(type = "Uint8Array")]
    pub parts: Vec<u8>,
}

/// The labels, in terms of a network's outputs.
pub struct Targets {
    /// The classes of the training nodes, sorted. So no other node's label shapes the network.
    pub classes: Vec<String>,
    pub notes: Vec<String>,
    /// By class of the labels, its output.
    outputs: Vec<Option<usize>>,
    pub labels: NodeLabels,
}

impl NodeLabels {
    fn of(&self, node: usize) -> &[u32] {
        &self.indices[self.offsets[node] as usize..self.offsets[node + 1] as usize]
    }

    fn fit(&self, nodes: usize) -> bool {
        self.offsets.len() == nodes + 1
            && self.offsets.is_sorted()
            && self.offsets[nodes] as usize == self.indices.len()
            && self.indices.iter().all(|&class| (class as usize) < self.classes.len())
            && [0, nodes].contains(&self.parts.len())
            && self.parts.iter().all(|&part| part <= Part::Test as u8)
    }

    /// Stratified by each node's rarest class.
    fn draw_split(&self, nodes: usize, seed: u32) -> Vec<u8> {
        let mut sizes = vec![0; self.classes.len()];
        self.indices.iter().for_each(|&class| sizes[class as usize] += 1);
        let mut order: Vec<usize> = (0..nodes).collect();
        order.shuffle(&mut stream(seed, Purpose::Splits, 0));
        let mut strata = vec![Vec::new(); self.classes.len()];
        for node in order {
            if let Some(&rarest) = self.of(node).iter().min_by_key(|&&class| sizes[class as usize]) {
                strata[rarest as usize].push(node);
            }
        }
        let is_enough =
            strata.iter().map(|stratum| stratum.len() / HELD_OUT).sum::<usize>() >= FEWEST_HELD_OUT;
        let mut parts = vec![Part::None as u8; nodes];
        for stratum in strata {
            let held = if is_enough { stratum.len() / HELD_OUT } else { 0 };
            for (at, node) in stratum.into_iter().enumerate() {
                parts[node] = match at.checked_div(held) {
                    Some(0) => Part::Validation,
                    Some(1) => Part::Test,
                    _ => Part::Train,
                } as u8;
            }
        }
        parts
    }
}

impl Targets {
    pub fn new(mut labels: NodeLabels, nodes: usize, seed: u32) -> Result<Self, GnnError> {
        if !labels.fit(nodes) {
            return Err(GnnError::Labels(format!("they don't describe {}", counted(nodes, "node"))));
        }
        let is_drawn = labels.parts.is_empty();
        if is_drawn {
            labels.parts = labels.draw_split(nodes, seed);
        }
        for node in 0..nodes {
            if !labels.multi_label && labels.of(node).is_empty() {
                labels.parts[node] = Part::None as u8;
            }
        }
        let classes_of = |part: Part| -> BTreeSet<&String> {
            let members = (0..nodes).filter(|&node| labels.parts[node] == part as u8);
            members.flat_map(|node| labels.of(node)).map(|&class| &labels.classes[class as usize]).collect()
        };
        let trained = classes_of(Part::Train);
        match trained.first() {
            None => return Err(GnnError::Labels("no training node has a label".into())),
            Some(only) if trained.len() == 1 && !labels.multi_label => {
                return Err(GnnError::Labels(format!(
                    "every training node is \"{only}\", so label one of another class"
                )));
            }
            _ => {}
        }
        let mut notes = Vec::new();
        let unseen = &(&classes_of(Part::Validation) | &classes_of(Part::Test)) - &trained;
        if !unseen.is_empty() {
            notes.push(format!("No training node is {}, so no node is predicted to be.", listed(unseen)));
        }
        let classes: Vec<String> = trained.into_iter().cloned().collect();
        let outputs = labels.classes.iter().map(|name| classes.binary_search(name).ok()).collect();
        let mut targets = Self { classes, notes, outputs, labels };
        targets.notes.extend(targets.split_note(is_drawn));
        Ok(targets)
    }

    pub fn nodes(&self, part: Part) -> Vec<Node> {
        (0..).zip(&self.labels.parts).filter(|node| *node.1 == part as u8).map(|node| node.0).collect()
    }

    /// For each class of a node, its output, unless no training node has that class.
    pub fn of(&self, node: Node) -> impl Iterator<Item = Option<usize>> + '_ {
        self.labels.of(node as usize).iter().map(|&class| self.outputs[class as usize])
    }

    fn split_note(&self, is_drawn: bool) -> Option<String> {
        let [train, validation, test] =
            [Part::Train, Part::Validation, Part::Test].map(|part| self.nodes(part).len());
        if validation == 0 {
            Some(format!(
                "It learns from {} and has none to validate on, so the last epoch is kept.",
                counted(train, "node")
            ))
        } else {
            is_drawn.then(|| format!("The labelled nodes were split by class: {train} to train, {validation} to validate and {test} to test."))
        }
    }
}
