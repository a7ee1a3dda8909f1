//! The terms of each measure's formula, as they cross to the page.

use serde::Serialize;
use tsify::Tsify;

use crate::graph::Node;
use crate::math::largest::Largest;
use crate::measure::Eigenvalue;
use crate::wasm::typed_array;

const SHOWN_TERMS: usize = 200;

/// `terms` holds the largest, or for closeness the nearest. `count` and `sum` cover all that are not 0.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Explanation {
    /// The score is sum / divisor.
    Degree { terms: Vec<DegreeTerm>, count: f64, sum: f64, divisor: f64 },
    /// The score is sum / divisor. An undirected graph has each pair once.
    Betweenness { terms: Vec<PairTerm>, count: f64, sum: f64, divisor: f64 },
    /// The score is (count / sum) × (count / others), or 0 if no node reaches it.
    Closeness {
        terms: Vec<DistanceTerm>,
        count: f64,
        sum: f64,
        /// By node. Infinite if it cannot reach this one.
        #[serde(with = "typed_array")]
        #[tsify(type = "Float64Array")]
        distances: Vec<f64>,
        others: f64,
    },
    /// The score is sum + teleport + dangling.
    Pagerank { terms: Vec<LinkTerm>, count: f64, sum: f64, teleport: f64, dangling: f64 },
    /// The score times the eigenvalue is the sum. The spectrum is empty above 60 nodes.
    Eigenvector {
        terms: Vec<NeighbourTerm>,
        count: f64,
        sum: f64,
        eigenvalue: f64,
        spectrum: Vec<Eigenvalue>,
    },
    /// The score is sum / divisor. A term's score is of the other kind.
    Hits { terms: Vec<NeighbourTerm>, count: f64, sum: f64, divisor: f64 },
}

/// An edge's end. A self-loop has two.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct DegreeTerm {
    pub node: Node,
    pub amount: f64,
    /// Never so in an undirected graph.
    pub incoming: bool,
}

/// Where `paths` would overflow, both counts are scaled down alike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct PairTerm {
    pub source: Node,
    pub target: Node,
    /// The pair's shortest paths that pass through the node.
    pub through: f64,
    pub paths: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct DistanceTerm {
    pub node: Node,
    pub distance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct LinkTerm {
    pub node: Node,
    pub score: f64,
    /// This edge's part of that node's out-weight.
    pub share: f64,
    /// Damping × score × share.
    pub amount: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct NeighbourTerm {
    pub node: Node,
    pub score: f64,
    pub weight: f64,
    /// Weight × score.
    pub amount: f64,
}

/// Adds up every term, and keeps the largest.
pub struct Tally<T> {
    largest: Largest<T>,
    sum: f64,
}

impl<T: Copy> Tally<T> {
    pub fn new() -> Self {
        Self { largest: Largest::new(SHOWN_TERMS), sum: 0.0 }
    }

    pub fn add(&mut self, amount: f64, term: T) {
        self.add_ranked(amount, amount, term);
    }

    /// For a term whose claim to be shown is not its amount.
    pub fn add_ranked(&mut self, amount: f64, rank: f64, term: T) {
        if amount > 0.0 {
            self.sum += amount;
            self.largest.offer(rank, term);
        }
    }

    /// The terms, their count and their sum.
    pub fn close(self) -> (Vec<T>, f64, f64) {
        let count = self.largest.offered as f64;
        (self.largest.into_sorted(), count, self.sum)
    }
}
