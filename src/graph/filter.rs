use super::{Graph, Node};

const BITS_PER_EDGE: usize = 12;

/// A Bloom filter that rules out most absent edges with one read, where a search would take several.
///
/// Both of an edge's bits lie in one word. Direction is ignored. The default filter rules out nothing.
#[derive(Default)]
pub struct EdgeFilter {
    words: Vec<u32>,
}

impl EdgeFilter {
    pub fn new(graph: &Graph) -> Self {
        let arcs = graph.arc_count();
        let edges = if graph.is_directed() { arcs } else { arcs / 2 };
        let mut filter = Self { words: vec![0; edges / (32 / BITS_PER_EDGE) + 1] };
        for source in graph.nodes() {
            for &target in graph.neighbours(source) {
                let (word, bits) = filter.place(source, target);
                filter.words[word] |= bits;
            }
        }
        filter
    }

    #[inline]
    pub fn may_have(&self, source: Node, target: Node) -> bool {
        let (word, bits) = self.place(source, target);
        self.words.get(word).is_none_or(|word| word & bits == bits)
    }

    #[inline]
    fn place(&self, a: Node, b: Node) -> (usize, u32) {
        let hash =
            (u64::from(a ^ b) << 32 | u64::from(a.wrapping_add(b))).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = (hash ^ hash >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        let word = ((hash >> 32) * self.words.len() as u64) >> 32;
        (word as usize, 1 << (hash >> 27 & 31) | 1 << (hash >> 22 & 31))
    }
}
