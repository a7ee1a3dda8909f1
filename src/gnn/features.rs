//! A graph's features, as a network takes them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::model::Model;
use super::structural::{self, STRUCTURAL_NAMES};
use super::{GnnError, listed};
use crate::graph::{Features, Graph, counted};
use crate::math::csr::Csr;
use crate::paced::Pace;

/// Features that have been checked, and whose columns have been matched with a model's.
pub struct FeatureSource {
    /// Absent if they are to be computed from the edges.
    given: Option<Csr>,
    pub names: Vec<String>,
    /// By column, its place among the model's, if it has one. Empty if each is in its place.
    places: Vec<Option<u32>>,
    pub notes: Vec<String>,
}

impl FeatureSource {
    pub fn new(features: Option<Features>, nodes: usize) -> Result<Self, GnnError> {
        if nodes == 0 {
            return Err(GnnError::NoNodes);
        }
        let (given, names) = match features {
            Some(features) => {
                check(&features, nodes).map_err(GnnError::Features)?;
                let (names, rows) = features.into_parts();
                (Some(rows), names)
            }
            None => (None, STRUCTURAL_NAMES.map(String::from).to_vec()),
        };
        Ok(Self { given, names, places: Vec::new(), notes: Vec::new() })
    }

    /// Matches columns by name. A model of structural features needs none, and ignores any.
    pub fn for_model(model: &Model, features: Option<Features>, nodes: usize) -> Result<Self, GnnError> {
        model.check()?;
        model.architecture.check_memory(model.features.len(), nodes, [0.0; 2])?;
        if features.is_none() && !model.structural {
            let wanted = listed(&model.features);
            return Err(GnnError::Columns(format!(
                "the graph has no features, and the model needs {wanted}"
            )));
        }
        let mut source = Self::new(features.filter(|_| !model.structural), nodes)?;
        let mut wanted: BTreeMap<&String, u32> = model.features.iter().zip(0..).collect();
        source.places = source.names.iter().map(|name| wanted.remove(name)).collect();
        let unused: Vec<_> =
            source.names.iter().zip(&source.places).filter(|at| at.1.is_none()).map(|at| at.0).collect();
        if !wanted.is_empty() {
            let missing = listed(model.features.iter().filter(|name| wanted.contains_key(name)));
            let instead = if unused.is_empty() {
                String::new()
            } else {
                format!(", and has {} instead", listed(unused))
            };
            let counts =
                format!("{}, the graph {}", counted(model.features.len(), "column"), source.names.len());
            return Err(GnnError::Columns(format!(
                "the graph lacks {missing}{instead} (the model has {counts})"
            )));
        }
        if !unused.is_empty() {
            source
                .notes
                .push(format!("The model was not trained on {}, and leaves that out.", listed(unused)));
        }
        Ok(source)
    }

    pub fn is_structural(&self) -> bool {
        self.given.is_none()
    }

    /// The features before scaling, in the model's columns.
    pub async fn load(self, graph: &Arc<Graph>, pace: &Pace) -> Csr {
        let all = match self.given {
            Some(given) => given,
            None => structural::compute(graph, pace).await,
        };
        if self.places.iter().zip(0..).all(|(&place, column)| place == Some(column)) {
            return all;
        }
        let mut matched = Csr::default();
        for row in 0..all.rows() {
            let placed = all.entries(row).filter_map(|(column, value)| Some((self.places[column]?, value)));
            // In the model's order, so that the order of a file's columns doesn't change the rounding.
            let mut entries: Vec<_> = placed.collect();
            entries.sort_unstable_by_key(|entry| entry.0);
            entries.into_iter().for_each(|(column, value)| matched.push(column, value));
            matched.end_row();
            pace.spend(16 + 8 * all.span(row).len()).await;
        }
        matched
    }
}

fn check(Features { names, offsets, indices, values }: &Features, nodes: usize) -> Result<(), String> {
    if names.is_empty() {
        return Err("they have no columns".into());
    }
    let mut sorted: Vec<_> = names.iter().collect();
    sorted.sort_unstable();
    if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(format!("two columns are called \"{}\"", pair[0]));
    }
    if offsets.len() != nodes + 1 {
        let rows = counted(offsets.len().saturating_sub(1), "row");
        return Err(format!("they have {rows}, and the graph has {}", counted(nodes, "node")));
    }
    if !offsets.is_sorted() || offsets[nodes] as usize != indices.len() || indices.len() != values.len() {
        return Err("their offsets, indices and values don't fit together".into());
    }
    for (row, span) in offsets.windows(2).enumerate() {
        let columns = &indices[span[0] as usize..span[1] as usize];
        if !columns.is_sorted_by(|a, b| a < b)
            || columns.last().is_some_and(|&last| last as usize >= names.len())
        {
            return Err(format!("the indices of row {row} must increase, and stay below {}", names.len()));
        }
    }
    match values.iter().position(|value| !value.is_finite()) {
        Some(at) => {
            Err(format!("\"{}\" has a value that is not a finite number", names[indices[at] as usize]))
        }
        None => Ok(()),
    }
}
