//! Graphs made from a rule and a seed, each in O(n + m) time.

use std::collections::HashSet;
use std::ops::Range;

use rand::RngExt;
use serde::Deserialize;
use tsify::Tsify;

use super::{EdgeList, NamedGraph, Node, NodeData};
use crate::math::random::{Purpose, Stream, stream};

const MAX_NODES: u32 = 1_000_000;
/// For a random model, this bounds the expected number.
const MAX_EDGES: u32 = 5_000_000;
/// Two such cliques and the longest path stay within `MAX_EDGES`.
const MAX_CLIQUE: u32 = 2_000;

/// An undirected, unweighted model. A number out of range is moved into range, and a note says so.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(tag = "model", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Generator {
    /// Groups of `size` nodes. A pair is joined with probability `inside` or `between`.
    Communities { communities: u32, size: u32, inside: f64, between: f64, seed: u32 },
    /// Two cliques of `clique` nodes, with `path` nodes between them.
    Barbell { clique: u32, path: u32 },
    /// A square lattice, numbered row by row.
    Grid { rows: u32, columns: u32 },
    /// Each new node joins `links` older ones, chosen in proportion to degree.
    ScaleFree { nodes: u32, links: u32, seed: u32 },
    /// A ring where each node has `neighbours` neighbours, half on each side, and each edge is then
    /// moved with probability `rewiring`.
    SmallWorld { nodes: u32, neighbours: u32, rewiring: f64, seed: u32 },
    /// A ring on which `shapes` stars and cliques hang, so that nodes of one role lie far apart.
    Roles { shapes: u32, seed: u32 },
}

impl Generator {
    pub fn generate(&self) -> NamedGraph {
        let mut limits = Limits::default();
        let random = |seed| stream(seed, Purpose::Generator, 0);
        let (edges, labels) = match *self {
            Self::Communities { communities, size, inside, between, seed } => {
                let communities = limits.count("communities", communities, 1, MAX_NODES);
                let size = limits.count("size", size, 1, MAX_NODES / communities);
                let nodes = communities * size;
                // Each kind of edge may take half of the limit, and a pair has two ends.
                let most = |partners: u32| f64::from(MAX_EDGES) / (f64::from(nodes) * f64::from(partners));
                let inside = limits.probability("inside", inside, most(size - 1));
                let between = limits.probability("between", between, most(nodes - size));
                let labels = (0..nodes).map(|node| format!("Community {}", node / size + 1)).collect();
                (planted_partition(nodes, size, inside, between, &mut random(seed)), Some(labels))
            }
            Self::Barbell { clique, path } => {
                let clique = limits.count("clique", clique, 1, MAX_CLIQUE);
                barbell(clique, limits.count("path", path, 0, MAX_NODES - 2 * clique))
            }
            Self::Grid { rows, columns } => {
                let rows = limits.count("rows", rows, 1, MAX_NODES);
                grid(rows, limits.count("columns", columns, 1, MAX_NODES / rows))
            }
            Self::ScaleFree { nodes, links, seed } => {
                let nodes = limits.count("nodes", nodes, 1, MAX_NODES);
                let links = limits.count("links", links, 0, (nodes - 1).min(MAX_EDGES / nodes));
                (preferential_attachment(nodes, links, &mut random(seed)), None)
            }
            Self::SmallWorld { nodes, neighbours, rewiring, seed } => {
                let nodes = limits.count("nodes", nodes, 1, MAX_NODES);
                let most = (nodes - 1).min(2 * MAX_EDGES / nodes).min(neighbours);
                let reach = limits.count("neighbours", neighbours, 0, most - most % 2) / 2;
                let rewiring = limits.probability("rewiring", rewiring, 1.0);
                (rewired_ring(nodes, reach, rewiring, &mut random(seed)), None)
            }
            Self::Roles { shapes, seed } => {
                planted_roles(limits.count("shapes", shapes, 2, MAX_NODES / 9), &mut random(seed))
            }
        };
        let ids = (1..=edges.nodes).map(|id| id.to_string()).collect();
        NamedGraph {
            edge_columns: Vec::new(),
            ids,
            edges,
            data: labels.map(NodeData::labelled).unwrap_or_default(),
            notes: limits.notes,
        }
    }
}

/// Condon and Karp, "Algorithms for graph partitioning on the planted partition model", 2001.
fn planted_partition(nodes: u32, size: u32, inside: f64, between: f64, random: &mut Stream) -> EdgeList {
    let mut pairs = Vec::new();
    for node in 0..nodes {
        let next_community = (node / size + 1) * size;
        pairs.extend(each_with_chance(node + 1..next_community, inside, random).map(|other| (node, other)));
        pairs.extend(each_with_chance(next_community..nodes, between, random).map(|other| (node, other)));
    }
    EdgeList::unweighted(nodes, false, pairs)
}

/// Draws the geometric gaps between successes, so that failures cost nothing (Batagelj and Brandes,
/// "Efficient generation of large random networks", 2005).
fn each_with_chance(mut nodes: Range<Node>, chance: f64, random: &mut Stream) -> impl Iterator<Item = Node> {
    let log_failure = (-chance).ln_1p();
    let mut gap = move || ((1.0 - random.random::<f64>()).ln() / log_failure) as u32;
    std::iter::from_fn(move || if chance > 0.0 { nodes.nth(gap() as usize) } else { None })
}

/// The test of structural roles in Ribeiro, Saverese and Figueiredo, "struc2vec", 2017.
fn barbell(clique: u32, path: u32) -> (EdgeList, Option<Vec<String>>) {
    let nodes = 2 * clique + path;
    let (left_gateway, right_gateway) = (clique - 1, clique + path);
    let complete = |Range { start, end }| (start..end).flat_map(move |a| (a + 1..end).map(move |b| (a, b)));
    let bar = (left_gateway..right_gateway).map(|node| (node, node + 1));
    let pairs = complete(0..clique).chain(bar).chain(complete(right_gateway..nodes));
    let role = |node| match node {
        _ if node == left_gateway || node == right_gateway => "Gateway",
        _ if (clique..right_gateway).contains(&node) => "Path",
        _ => "Clique",
    };
    (EdgeList::unweighted(nodes, false, pairs), Some((0..nodes).map(|node| role(node).into()).collect()))
}

/// Every other node of the ring holds a star of 3 to 6 leaves by its hub, or a clique of 4 or 5 by one member.
fn planted_roles(shapes: u32, random: &mut Stream) -> (EdgeList, Option<Vec<String>>) {
    let ring = 2 * shapes;
    let mut pairs: Vec<_> = (0..ring).map(|node| (node, (node + 1) % ring)).collect();
    let mut roles = vec!["Ring"; ring as usize];
    for holder in (0..ring).step_by(2) {
        let (first, is_star) = (roles.len() as Node, random.random_bool(0.5));
        let end = first + if is_star { random.random_range(4..=7) } else { random.random_range(4..=5) };
        pairs.push((holder, first));
        roles.push(if is_star { "Hub" } else { "Clique" });
        for node in first + 1..end {
            pairs.extend((first..if is_star { first + 1 } else { node }).map(|earlier| (earlier, node)));
            roles.push(if is_star { "Leaf" } else { "Clique" });
        }
    }
    (
        EdgeList::unweighted(roles.len() as u32, false, pairs),
        Some(roles.into_iter().map(String::from).collect()),
    )
}

/// The Cartesian product of two paths (Sabidussi, "Graph multiplication", 1960).
fn grid(rows: u32, columns: u32) -> (EdgeList, Option<Vec<String>>) {
    let nodes = rows * columns;
    let across = (0..nodes).filter(|node| node % columns + 1 < columns).map(|node| (node, node + 1));
    let down = (0..nodes - columns).map(|node| (node, node + columns));
    let on_border = |index, count| index == 0 || index + 1 == count;
    let role = |node| match (on_border(node / columns, rows), on_border(node % columns, columns)) {
        (true, true) => "Corner",
        (false, false) => "Inside",
        _ => "Side",
    };
    let labels = (0..nodes).map(|node| role(node).into()).collect();
    (EdgeList::unweighted(nodes, false, across.chain(down)), Some(labels))
}

/// Barabási and Albert, "Emergence of scaling in random networks", 1999. It grows from a star.
fn preferential_attachment(nodes: u32, links: u32, random: &mut Stream) -> EdgeList {
    // A node stands here once for each of its edges, so a uniform draw is in proportion to degree.
    let mut ends: Vec<Node> = (1..=links).flat_map(|leaf| [0, leaf]).collect();
    let mut last_chosen_by = vec![0; nodes as usize];
    for node in links + 1..nodes {
        let older = ends.len() as u32;
        while (ends.len() as u32) < older + 2 * links {
            let target = ends[random.random_range(0..older) as usize];
            if std::mem::replace(&mut last_chosen_by[target as usize], node) != node {
                ends.extend([target, node]);
            }
        }
    }
    EdgeList::unweighted(nodes, false, ends.chunks_exact(2).map(|edge| (edge[0], edge[1])))
}

/// Watts and Strogatz, "Collective dynamics of 'small-world' networks", 1998.
fn rewired_ring(nodes: u32, reach: u32, rewiring: f64, random: &mut Stream) -> EdgeList {
    // An edge stays if this many draws find no free partner, which only a nearly complete graph risks.
    const DRAWS: usize = 16;
    let lap = |distance| (0..nodes).map(move |node| (node, (node + distance) % nodes));
    let mut pairs: Vec<_> = (1..=reach).flat_map(lap).collect();
    let unordered = |a: Node, b: Node| (a.min(b), a.max(b));
    let mut joined: HashSet<_> = pairs.iter().map(|&(a, b)| unordered(a, b)).collect();
    for (node, partner) in &mut pairs {
        if random.random_bool(rewiring) {
            let mut draws = (0..DRAWS).map(|_| random.random_range(0..nodes));
            if let Some(free) = draws.find(|&other| other != *node && joined.insert(unordered(*node, other)))
            {
                joined.remove(&unordered(*node, *partner));
                *partner = free;
            }
        }
    }
    EdgeList::unweighted(nodes, false, pairs)
}

/// Moves settings into range, and keeps a sentence about each that it moved.
#[derive(Default)]
struct Limits {
    notes: Vec<String>,
}

impl Limits {
    fn count(&mut self, name: &str, asked: u32, least: u32, most: u32) -> u32 {
        self.noted(name, asked, asked.clamp(least, most))
    }

    fn probability(&mut self, name: &str, asked: f64, most: f64) -> f64 {
        self.noted(name, asked, if asked > 0.0 { asked.min(most).min(1.0) } else { 0.0 })
    }

    fn noted<T: PartialEq + std::fmt::Display>(&mut self, name: &str, asked: T, used: T) -> T {
        if asked != used {
            self.notes.push(format!("This graph can't have \"{name}\" at {asked}, so {used} is used."));
        }
        used
    }
}
