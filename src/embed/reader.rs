//! Reads a share of the walks, a few at a time, and turns each one's current window into a tile.

use std::collections::VecDeque;
use std::iter::StepBy;
use std::ops::Range;

use super::batch::{GROUP_TILES, Group};
use super::objective::Objective;
use super::sentence::{Sentence, Taper, Window};
use crate::math::random::{Purpose, stream};
use crate::walk::{Corpus, WalkList};

pub struct Reader {
    corpus: Corpus,
    /// The walks that are left for it, counted through all the epochs.
    turns: StepBy<Range<u64>>,
    seed: u32,
    /// Walks are made ahead, since they are quicker many at a time.
    stock: VecDeque<Sentence>,
    /// One for each of the group's tiles.
    pub sentences: Vec<Sentence>,
    pub walks_taken: u64,
}

impl Reader {
    pub fn new(corpus: Corpus, turns: StepBy<Range<u64>>, at_once: usize, seed: u32) -> Self {
        let random = stream(seed, Purpose::Training, 0);
        let unread = Sentence { index: 0, nodes: Vec::new(), window: Window::default(), random };
        Self { corpus, turns, seed, stock: VecDeque::new(), sentences: vec![unread; at_once], walks_taken: 0 }
    }

    pub fn is_running_out(&self) -> bool {
        self.stock.len() < self.sentences.len().div_ceil(2) && self.turns.size_hint().0 > 0
    }

    pub fn restock(&mut self, objective: &Objective) {
        let room = self.corpus.walks_per_piece().max(GROUP_TILES) - self.stock.len();
        let turns = Vec::from_iter(self.turns.by_ref().take(room));
        let count = self.corpus.walk_count();
        let walks = self.corpus.walks(turns.iter().map(|turn| turn % count));
        for (&turn, nodes) in turns.iter().zip(walks.iter().flat_map(WalkList::iter)) {
            let random = stream(self.seed, Purpose::Training, turn);
            let mut sentence =
                Sentence { index: turn % count, nodes: nodes.to_vec(), window: Window::default(), random };
            objective.subsample(&mut sentence);
            self.stock.push_back(sentence);
        }
    }

    /// Moves each sentence on, taking the next walk where one has ended.
    fn slide(&mut self, objective: &Objective, taper: Taper) {
        let mut at = 0;
        while at < self.sentences.len() {
            if self.sentences[at].slide(taper) {
                at += 1;
            } else if let Some(next) = self.stock.pop_front() {
                self.sentences[at] = next;
                self.walks_taken += 1;
            } else if self.is_running_out() {
                self.restock(objective);
            } else {
                self.sentences.remove(at);
            }
        }
    }
}

impl Group<Reader> {
    pub fn read_on(&mut self, objective: &Objective, taper: Taper) {
        self.reader.slide(objective, taper);
        self.tiles.truncate(self.reader.sentences.len());
        let windows = self.tiles.iter_mut().zip(&self.reader.sentences);
        let taken = windows.map(|(tile, sentence)| objective.fill(tile, sentence, self.next_negative));
        self.next_negative += taken.max().unwrap_or(0);
    }
}
