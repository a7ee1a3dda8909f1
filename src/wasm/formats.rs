//! The readers' module.
#![no_main]

use js_sys::Uint8Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use walkscope::formats::{self, Import, ImportReport, InputFile, ReadError, ReadOptions, Refusal, Remedy};
use walkscope::graph::NamedGraph;
use wasm_bindgen::prelude::*;

/// A refusal is a value, since a thrown error would lose its fields on the way out of the worker.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Reading {
    Opened(Box<Import>),
    Refused(Box<ReadProblem>),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadProblem {
    problem: String,
    remedies: Vec<Remedy>,
    report: ImportReport,
    is_node_table: bool,
    is_question: bool,
}

fn reading(outcome: Result<Import, Box<Refusal>>) -> Result<Ts<Reading>, JsError> {
    let reading = match outcome.map_err(|refusal| *refusal) {
        Ok(import) => Reading::Opened(import.into()),
        Err(Refusal { error, report }) => Reading::Refused(Box::new(ReadProblem {
            problem: error.to_string(),
            remedies: error.remedies(),
            report,
            is_node_table: error == ReadError::NodeTable,
            is_question: error.is_question(),
        })),
    };
    Ok(reading.into_ts()?)
}

/// Each file has its `contents` and its `own` options.
#[wasm_bindgen(js_name = readGraph)]
pub fn read_graph(
    contents: Vec<Uint8Array>,
    own: Vec<Ts<ReadOptions>>,
    options: Ts<ReadOptions>,
) -> Result<Ts<Reading>, JsError> {
    let contents: Vec<_> = contents.iter().map(Uint8Array::to_vec).collect();
    let mut files = Vec::new();
    for (bytes, own) in contents.iter().zip(own) {
        files.push(InputFile { bytes, options: own.to_rust()? });
    }
    reading(formats::import(&files, &options.to_rust()?))
}

#[wasm_bindgen(js_name = joinTable)]
pub fn join_table(
    graph: Ts<NamedGraph>,
    bytes: &[u8],
    options: Ts<ReadOptions>,
) -> Result<Ts<Reading>, JsError> {
    reading(formats::join_table(graph.to_rust()?, &InputFile { bytes, options: options.to_rust()? }))
}
