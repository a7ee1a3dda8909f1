//! The picture of a graph: a force layout that ignores direction, weights and self-loops.
//!
//! Each component is sketched by pivot MDS, relaxed by forces, and drawn in a disc of its own. An
//! iteration takes O(n log n + m) time.
//!
//! ```
//! use walkscope::graph::{EdgeList, Graph};
//! use walkscope::job::Job;
//! use walkscope::projection::layout::force_layout;
//!
//! let edge = Graph::new(&EdgeList::unweighted(2, false, [(0, 1)]));
//! assert_eq!(force_layout(&edge).finish().positions, [-1.0, 0.0, 1.0, 0.0]);
//! ```

mod component;
mod packing;
mod pivot_mds;
mod repulsion;
mod simulation;

use self::component::Component;
use self::packing::{Disc, pack};
use self::simulation::Simulation;
use super::animation::{Animation, Shown};
use super::plane::{Point, framed};
use crate::graph::{Graph, Node};
use crate::job::{Job, Phase};
use crate::measure::weak_components;
use crate::paced::Pace;

/// The steps of preparation that are taken at once. They suffice for some thousands of nodes.
const HEAD_START: usize = 6;

pub fn force_layout(graph: &Graph) -> Animation {
    let (own, members) = (graph.clone(), weak_components(graph));
    let mut layout =
        Animation::new(Vec::new(), async move |shown, pace| lay_out(own, members, shown, pace).await);
    for _ in 0..HEAD_START {
        if layout.progress().phase != Phase::Preparing {
            return layout;
        }
        layout.step();
    }
    if layout.progress().phase == Phase::Preparing {
        layout.shown.show(sunflower(graph.node_count()));
    }
    layout
}

async fn lay_out(graph: Graph, members: Vec<Vec<Node>>, shown: &Shown, pace: &Pace) {
    let nodes = graph.node_count();
    let sizes: Vec<_> = members.iter().map(Vec::len).collect();
    let discs = pack(&sizes, pace).await;
    let mut simulations = Vec::with_capacity(sizes.len());
    for component in Component::split(graph, members, pace).await {
        simulations.push(Simulation::new(component, nodes, pace).await);
    }
    shown.glide_towards(assemble(nodes, &simulations, &discs, pace).await);
    shown.begin();

    let iterations = iterations(nodes);
    for iteration in 0..iterations {
        pace.report(f64::from(iteration) / f64::from(iterations));
        pace.end_step().await;
        for simulation in &mut simulations {
            if iteration == iterations / 4 || iteration == iterations / 2 {
                simulation.level(pace).await;
            }
            simulation.iterate(iteration as f32 / iterations as f32, pace).await;
        }
        shown.glide_towards(assemble(nodes, &simulations, &discs, pace).await);
    }
}

/// Small graphs are looked at closely, and can afford more.
fn iterations(nodes: usize) -> u32 {
    (18_000 / nodes.isqrt().max(1)).clamp(200, 600) as u32
}

/// Puts every component in its disc, and the whole in the frame.
async fn assemble(nodes: usize, simulations: &[Simulation], discs: &[Disc], pace: &Pace) -> Vec<Point> {
    let mut positions = vec![Point::zeros(); nodes];
    for (simulation, disc) in simulations.iter().zip(discs) {
        for (&node, position) in simulation.component.nodes.iter().zip(disc.fit(&simulation.positions)) {
            positions[node as usize] = position;
        }
        pace.spend(2 * simulation.positions.len() + 4).await;
    }
    framed(&positions).collect()
}

/// An even spiral, to stand in while a large graph is prepared.
fn sunflower(nodes: usize) -> Vec<Point> {
    const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
    let floret = |node: usize| {
        let (sine, cosine) = (node as f64 * GOLDEN_ANGLE).sin_cos();
        Point::new(cosine as f32, sine as f32) * (node as f32 / nodes as f32).sqrt()
    };
    (0..nodes).map(floret).collect()
}
