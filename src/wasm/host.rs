//! What every module of jobs is made of: a graph, and any kind of job behind one class.

use std::sync::Arc;

use serde::Serialize;
use serde_wasm_bindgen::to_value;
use tsify::{Ts, Tsify};
use walkscope::graph::{EdgeList, Graph};
use walkscope::job::{Goal, Job, Progress, Start};
use wasm_bindgen::prelude::*;

/// Lists each kind of job once: its name, its TypeScript types, and how it starts.
macro_rules! jobs {
    ($($kind:ident($options:ident) -> $snapshot:ident = $start:expr;)*) => {
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const JOBS: &str = concat!(
            "export interface Jobs {\n",
            $("    ", stringify!($kind), ": { options: ", stringify!($options), "; snapshot: ", stringify!($snapshot), " };\n",)*
            "}"
        );

        fn start(
            graph: std::sync::Arc<walkscope::graph::Graph>,
            kind: &str,
            options: wasm_bindgen::JsValue,
        ) -> Result<host::WasmJob, wasm_bindgen::JsError> {
            match kind {
                $(stringify!($kind) => host::hosted($start(graph, serde_wasm_bindgen::from_value(options)?)),)*
                _ => Err(wasm_bindgen::JsError::new(&format!("There is no job called \"{kind}\"."))),
            }
        }
    };
}

pub fn hosted(job: impl Start<Job: Job<Snapshot: Serialize> + 'static>) -> Result<WasmJob, JsError> {
    Ok(WasmJob(Box::new(job.start().map_err(|message| JsError::new(&message))?)))
}

trait AnyJob {
    fn run_slice(&mut self, goal: Goal, milliseconds: f64) -> Progress;
    fn snapshot_value(&self) -> Result<JsValue, JsError>;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

impl<J: Job<Snapshot: Serialize>> AnyJob for J {
    fn run_slice(&mut self, goal: Goal, milliseconds: f64) -> Progress {
        CLOCK.with(|clock| {
            let deadline = clock.now() + milliseconds;
            self.advance(goal, || clock.now() < deadline);
        });
        self.progress()
    }

    fn snapshot_value(&self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.snapshot())?)
    }
}

#[wasm_bindgen]
pub struct WasmGraph(Arc<Graph>);

#[wasm_bindgen]
impl WasmGraph {
    #[wasm_bindgen(constructor)]
    pub fn new(edges: Ts<EdgeList>) -> Result<Self, JsError> {
        Ok(Self(Arc::new(Graph::new(&edges.to_rust()?))))
    }

    /// The job shares the graph, so either may be freed first.
    pub fn start(&self, kind: &str, options: JsValue) -> Result<WasmJob, JsError> {
        crate::start(self.0.clone(), kind, options)
    }
}

#[wasm_bindgen]
pub struct WasmJob(Box<dyn AnyJob>);

#[derive(Serialize, Tsify)]
pub struct Slice {
    progress: Progress,
    reached: bool,
}

#[wasm_bindgen]
impl WasmJob {
    /// Works towards the goal for about this long.
    pub fn advance(&mut self, goal: Ts<Goal>, milliseconds: f64) -> Result<Ts<Slice>, JsError> {
        let goal = goal.to_rust()?;
        let progress = self.0.run_slice(goal, milliseconds);
        Ok(Slice { progress, reached: progress.reached(goal) }.into_ts()?)
    }

    pub fn snapshot(&self) -> Result<JsValue, JsError> {
        self.0.snapshot_value()
    }
}
