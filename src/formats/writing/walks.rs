//! The walks that training reads, as lines of ids. Only one piece of the file is in memory at a time.

use std::sync::Arc;

use serde::Deserialize;
use tsify::Tsify;

use super::Written;
use super::renaming::WORDS;
use crate::graph::{Graph, Node};
use crate::job::{Job, Progress};
use crate::walk::{Corpus, WalkList, WalkOptions};

/// A piece holds this many of the corpus's own steps, since each piece costs a message.
const STEPS_PER_PIECE: u64 = 2;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct WalkTextOptions {
    pub walks: WalkOptions,
    pub ids: Vec<String>,
    /// Where the walks start, if not at every node.
    #[tsify(optional)]
    pub starts: Option<Vec<Node>>,
}

/// Its snapshot has the notes before the first step, and after each step that step's lines.
pub struct WalkText {
    corpus: Corpus,
    names: Vec<String>,
    pieces_done: u64,
    piece: Written,
}

impl WalkText {
    pub fn new(graph: Arc<Graph>, WalkTextOptions { walks, ids, starts }: WalkTextOptions) -> Self {
        let starts = starts.unwrap_or_else(|| graph.nodes().collect());
        let mut piece = Written::default();
        let names = piece.spell_ids(&ids, WORDS);
        Self { corpus: Corpus::starting_at(starts, graph, walks), names, pieces_done: 0, piece }
    }

    fn walks_per_piece(&self) -> u64 {
        STEPS_PER_PIECE * self.corpus.walks_per_step()
    }
}

impl Job for WalkText {
    type Snapshot = Written;

    fn step(&mut self) {
        let first = self.pieces_done * self.walks_per_piece();
        let lists = self.corpus.walks(first..self.corpus.walk_count().min(first + self.walks_per_piece()));
        let mut bytes = Vec::with_capacity(self.piece.bytes.len());
        for walk in lists.iter().flat_map(WalkList::iter) {
            for &node in walk {
                bytes.extend_from_slice(self.names[node as usize].as_bytes());
                bytes.push(b' ');
            }
            bytes.pop();
            bytes.push(b'\n');
        }
        self.piece = Written { bytes, ..Written::default() };
        self.pieces_done += 1;
    }

    fn progress(&self) -> Progress {
        let pieces = self.corpus.walk_count().div_ceil(self.walks_per_piece());
        Progress::counted(self.pieces_done as usize, pieces.min(u32::MAX.into()) as usize)
    }

    fn snapshot(&self) -> Written {
        self.piece.clone()
    }
}
