//! The file formats module.
#![no_main]

use js_sys::{Array, Error, Reflect};
use tsify::{Ts, Tsify};
use walkscope::formats::{self, ReadError, ReadOptions, VectorFormat, Vectors, WrittenFile};
use walkscope::graph::NamedGraph;
use wasm_bindgen::prelude::*;

/// Throws an `Error`, which has `remedies: Remedy[]` when other options would get past it.
#[wasm_bindgen(js_name = readGraph)]
pub fn read_graph(bytes: &[u8], options: Ts<ReadOptions>) -> Result<Ts<NamedGraph>, JsValue> {
    match formats::read_graph(bytes, &options.to_rust().map_err(JsError::from)?) {
        Ok(graph) => Ok(graph.into_ts().map_err(JsError::from)?),
        Err(error) => Err(with_remedies(&error)?.into()),
    }
}

fn with_remedies(error: &ReadError) -> Result<Error, JsValue> {
    let thrown = Error::new(&error.to_string());
    let remedies = error.remedies().iter().map(serde_wasm_bindgen::to_value).collect::<Result<Array, _>>()?;
    if remedies.length() > 0 {
        Reflect::set(&thrown, &"remedies".into(), &remedies)?;
    }
    Ok(thrown)
}

/// `vectors` is row-major, with a row for each id.
#[wasm_bindgen(js_name = writeVectors)]
pub fn write_vectors(
    format: Ts<VectorFormat>,
    ids: Vec<String>,
    dimensions: usize,
    vectors: &[f32],
) -> Result<Ts<WrittenFile>, JsError> {
    let vectors = Vectors { ids: &ids, dimensions, values: vectors };
    Ok(formats::write_vectors(format.to_rust()?, vectors)?.into_ts()?)
}

/// `values` is row-major, with a row for each id.
#[wasm_bindgen(js_name = writeTable)]
pub fn write_table(
    ids: Vec<String>,
    columns: Vec<String>,
    values: &[f64],
) -> Result<Ts<WrittenFile>, JsError> {
    Ok(formats::write_table(&ids, &columns, values).into_ts()?)
}
