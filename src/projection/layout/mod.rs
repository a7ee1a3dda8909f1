//! The picture of a graph: a force layout that ignores direction, weights and self-loops.
//!
//! Each component is sketched by pivot MDS, relaxed by forces, and drawn in a disc of its own. An
//! iteration takes O(n log n + m) time.
//!
//! ```
//! use walkscope::graph::{EdgeList, Graph};
//! use walkscope::job::Job;
//! use walkscope::projection::layout::ForceLayout;
//!
//! let edge = Graph::new(&EdgeList::unweighted(2, false, [(0, 1)]));
//! assert_eq!(ForceLayout::new(&edge).finish().positions, [-1.0, 0.0, 1.0, 0.0]);
//! ```

mod component;
mod pace;
mod packing;
mod pivot_mds;
mod plane;
mod quadtree;
mod repulsion;
mod simulation;

use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;

use self::component::Component;
use self::pace::{Pace, resume};
use self::packing::{Disc, pack};
use self::plane::{Point, framed};
use self::simulation::Simulation;
use super::Picture;
use crate::graph::{Graph, Node};
use crate::job::{Job, Phase, Progress};
use crate::measure::weak_components;

/// The farthest that a node is shown to move in one iteration, in a frame of width 2.
const STRIDE: f32 = 0.1;
/// The steps of preparation that `new` takes itself. They suffice for some thousands of nodes.
const HEAD_START: usize = 16;

pub struct ForceLayout {
    work: Pin<Box<dyn Future<Output = ()>>>,
    shown: Rc<Shown>,
    steps: u32,
}

/// What the work has made public. It changes only between iterations.
struct Shown {
    /// Empty until there is a first picture.
    positions: RefCell<Vec<Point>>,
    phase: Cell<Phase>,
    fraction: Cell<f64>,
}

impl ForceLayout {
    pub fn new(graph: &Graph) -> Self {
        let shown = Rc::new(Shown {
            positions: RefCell::default(),
            phase: Cell::new(Phase::Preparing),
            fraction: Cell::new(0.0),
        });
        let work = Box::pin(lay_out(graph.clone(), weak_components(graph), Rc::clone(&shown)));
        let mut layout = Self { work, shown, steps: 0 };
        for _ in 0..HEAD_START {
            if layout.shown.phase.get() != Phase::Preparing {
                return layout;
            }
            layout.step();
        }
        if layout.shown.phase.get() == Phase::Preparing {
            layout.shown.glide_towards(sunflower(graph.node_count()));
        }
        layout
    }
}

async fn lay_out(graph: Graph, members: Vec<Vec<Node>>, shown: Rc<Shown>) {
    let pace = &Pace::default();
    let nodes = graph.node_count();
    let sizes: Vec<_> = members.iter().map(Vec::len).collect();
    let discs = pack(&sizes, pace).await;
    let mut simulations = Vec::with_capacity(sizes.len());
    for component in Component::split(graph, members, pace).await {
        simulations.push(Simulation::new(component, nodes, pace).await);
    }
    shown.glide_towards(assemble(nodes, &simulations, &discs, pace).await);
    shown.phase.set(Phase::Running);

    let iterations = iterations(nodes);
    for iteration in 0..iterations {
        shown.fraction.set(f64::from(iteration) / f64::from(iterations));
        pace.end_step().await;
        for simulation in &mut simulations {
            if iteration == iterations / 4 || iteration == iterations / 2 {
                simulation.level(pace).await;
            }
            simulation.iterate(iteration as f32 / iterations as f32, pace).await;
        }
        shown.glide_towards(assemble(nodes, &simulations, &discs, pace).await);
    }

    shown.fraction.set(1.0);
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

impl Shown {
    /// The picture trails any sudden change, such as a turn, so that it never jumps.
    fn glide_towards(&self, targets: Vec<Point>) {
        let mut positions = self.positions.borrow_mut();
        let distances = positions.iter().zip(&targets).map(|(from, to)| (to - from).norm_squared());
        let farthest = distances.fold(0.0, f32::max).sqrt();
        if farthest <= STRIDE {
            *positions = targets;
        } else {
            positions
                .iter_mut()
                .zip(&targets)
                .for_each(|(from, to)| *from = from.lerp(to, STRIDE / farthest));
        }
    }
}

impl Job for ForceLayout {
    type Snapshot = Picture;

    fn step(&mut self) {
        self.steps += u32::from(self.shown.phase.get() == Phase::Running);
        if resume(self.work.as_mut()).is_ready() {
            self.shown.phase.set(Phase::Finished);
        }
    }

    fn progress(&self) -> Progress {
        Progress { phase: self.shown.phase.get(), steps: self.steps, fraction: self.shown.fraction.get() }
    }

    fn snapshot(&self) -> Picture {
        Picture {
            positions: framed(&self.shown.positions.borrow()).flat_map(|point| [point.x, point.y]).collect(),
        }
    }
}
