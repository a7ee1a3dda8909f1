//! The writers' module. It is apart from the readers', which is several times as large.
#![no_main]

#[macro_use]
mod host;

use tsify::{Ts, Tsify};
use walkscope::formats::writing::{
    self, GraphExport, GraphFormat, TableExport, VectorExport, VectorFormat, WalkText, Written,
};
use wasm_bindgen::prelude::*;

jobs! {
    walkText(WalkTextOptions) -> Written = WalkText::new;
}

#[derive(serde::Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Export {
    Vectors(VectorFormat, VectorExport),
    Table(TableExport),
    Graph(GraphFormat, Box<GraphExport>),
}

#[wasm_bindgen]
pub fn write(export: Ts<Export>) -> Result<Ts<Written>, JsError> {
    let written = match export.to_rust()? {
        Export::Vectors(format, vectors) => writing::write_vectors(format, &vectors),
        Export::Table(table) => writing::write_table(&table),
        Export::Graph(format, graph) => writing::write_graph(format, *graph),
    };
    Ok(written?.into_ts()?)
}
