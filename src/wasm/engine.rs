//! The engine module: graphs, and every kind of job behind one class.
#![no_main]

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::{from_value, to_value};
use tsify::{Ts, Tsify};
use walkscope::embed::{SkipGram, nearest};
use walkscope::graph::{EdgeList, Generator, Graph, NamedGraph};
use walkscope::job::{Goal, Job, Progress, Ready};
use walkscope::measure::{self, Louvain, PowerIteration, Surfer};
use walkscope::projection::layout::ForceLayout;
use walkscope::projection::pca::Pca;
use walkscope::walk::{Visits, Walks, transitions};
use wasm_bindgen::prelude::*;

/// Lists each kind of job once: its name, its TypeScript types, and how it starts.
macro_rules! jobs {
    ($($kind:ident($options:ident) -> $snapshot:ident = $start:expr;)*) => {
        #[wasm_bindgen(typescript_custom_section)]
        const JOBS: &str = concat!(
            "export interface Jobs {\n",
            $("    ", stringify!($kind), ": { options: ", stringify!($options), "; snapshot: ", stringify!($snapshot), " };\n",)*
            "}"
        );

        fn start(graph: Arc<Graph>, kind: &str, options: JsValue) -> Result<Box<dyn AnyJob>, JsError> {
            match kind {
                $(stringify!($kind) => Ok(Box::new($start(graph, from_value(options)?))),)*
                _ => Err(JsError::new(&format!("There is no job called \"{kind}\"."))),
            }
        }
    };
}

jobs! {
    communities(NoOptions) -> NodeNumbers = |graph: Arc<_>, NoOptions {}| Louvain::new(&graph);
    connectivity(NoOptions) -> Connectivity = |graph: Arc<_>, NoOptions {}| Ready(measure::connectivity(&graph));
    diameter(DiameterOptions) -> Diameter = measure::diameter;
    embed(EmbedOptions) -> Embedding = SkipGram::new;
    explain(ExplainOptions) -> Explanation = measure::explain;
    iterate(MeasureOptions) -> Iteration = PowerIteration::new;
    layout(NoOptions) -> Picture = |graph: Arc<_>, NoOptions {}| ForceLayout::new(&graph);
    measure(MeasureOptions) -> Scores = measure::scores;
    nearest(NearestOptions) -> Nearest = |_, options| Ready(nearest(&options));
    paths(PathOptions) -> Paths = |graph: Arc<_>, options| Ready(measure::paths(&graph, options));
    pca(PcaOptions) -> Projection = |_, options| Pca::new(options);
    surfer(SurferOptions) -> Surf = Surfer::new;
    transitions(TransitionOptions) -> Transitions = |graph: Arc<_>, options| Ready(transitions(&graph, options));
    undirected(NoOptions) -> EdgeList = |graph: Arc<Graph>, NoOptions {}| Ready(graph.undirected());
    visits(VisitOptions) -> VisitCounts = Visits::new;
    walks(WalkOptions) -> WalkList = Walks::new;
}

#[derive(Deserialize, Tsify)]
pub struct NoOptions {}

#[wasm_bindgen]
pub fn generate(generator: Ts<Generator>) -> Result<Ts<NamedGraph>, JsError> {
    Ok(generator.to_rust()?.generate().into_ts()?)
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
        start(self.0.clone(), kind, options).map(WasmJob)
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
