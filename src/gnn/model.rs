//! A network as a plain value, which can be saved, edited and applied to another graph.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::GnnError;
use super::architecture::Architecture;
use super::scaling::Scaling;
use crate::math::matrix::Matrix;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Parameter {
    pub name: String,
    /// A row for each input, and a column for each output.
    pub matrix: Matrix,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Model {
    pub architecture: Architecture,
    /// The names of the feature columns.
    pub features: Vec<String>,
    /// Whether those are computed from the edges.
    pub structural: bool,
    pub scaling: Scaling,
    /// By output. There are none if it was trained without labels.
    pub classes: Vec<String>,
    pub multi_label: bool,
    pub parameters: Vec<Parameter>,
}

impl Model {
    /// Whether its parts fit together, as they may not in a file.
    pub fn check(&self) -> Result<(), GnnError> {
        let fault = |fault: String| Err(GnnError::Model(fault));
        self.architecture.check()?;
        let is_distinct = |names: &[String]| names.iter().collect::<BTreeSet<_>>().len() == names.len();
        if self.features.is_empty() || !is_distinct(&self.features) || !is_distinct(&self.classes) {
            return fault("it has no feature names, or repeats the name of a feature or a class".into());
        }
        if !self.scaling.fits(self.features.len()) {
            return fault("its scaling doesn't have a finite number for each feature".into());
        }
        if ![0, self.architecture.outputs].contains(&self.classes.len()) {
            return fault(format!(
                "it has {} classes for {} outputs",
                self.classes.len(),
                self.architecture.outputs
            ));
        }
        let shapes = self.architecture.shapes(self.features.len());
        if shapes.len() != self.parameters.len() {
            return fault(format!("it has {} parameters, and needs {}", self.parameters.len(), shapes.len()));
        }
        for ((name, rows, columns), Parameter { name: given, matrix }) in
            shapes.into_iter().zip(&self.parameters)
        {
            if *given != name {
                return fault(format!("it has \"{given}\" where \"{name}\" belongs"));
            }
            if (matrix.rows, matrix.columns, Some(matrix.values.len()))
                != (rows, columns, rows.checked_mul(columns))
            {
                return fault(format!("\"{name}\" must have {rows} × {columns} weights"));
            }
            if !matrix.values.iter().all(|weight| weight.is_finite()) {
                return fault(format!("\"{name}\" has a weight that is not a finite number"));
            }
        }
        Ok(())
    }
}
