//! The training of one order.

use std::sync::Arc;

use wide::f32x4;

use super::edges::{EdgeDraws, EdgeSampler};
use super::two_hop::TwoHops;
use super::{LineOptions, Order};
use crate::embed::Update;
use crate::embed::embedding::SHOWN_WALKS;
use crate::embed::loss::LossLog;
use crate::embed::model::{Model, SHARING_TILES, batch_size, rate_at};
use crate::embed::negatives::NegativeSampler;
use crate::embed::trace::{Demand, negatives_of};
use crate::graph::{Graph, Node};
use crate::math::random::{Purpose, stream};
use crate::math::tile::{Term, Tile, WIDTH};
use crate::walk::WalkList;

pub struct Proximity {
    pub model: Model,
    options: LineOptions,
    two_hops: TwoHops,
    /// Made once the two-hop neighbours are found, if any edge has weight.
    samplers: Option<(EdgeSampler, NegativeSampler)>,
    is_prepared: bool,
    /// The next update: a tile for each four edges, with its number.
    batch: Vec<(u32, Tile)>,
    tiles_done: u32,
    negatives_taken: u64,
}

impl Proximity {
    pub fn new(graph: &Arc<Graph>, options: LineOptions) -> Self {
        let LineOptions { order, dimensions, weighted, two_hop, seed, .. } = options;
        let drops_direction = order == Order::First && graph.is_directed();
        let graph = if drops_direction { Arc::new(Graph::new(&graph.undirected())) } else { graph.clone() };
        Self {
            model: Model::new(graph.node_count(), dimensions as usize, order == Order::Second, seed),
            options,
            two_hops: TwoHops::new(graph, weighted, two_hop as usize),
            samplers: None,
            is_prepared: false,
            batch: Vec::new(),
            tiles_done: 0,
            negatives_taken: 0,
        }
    }

    pub fn is_prepared(&self) -> bool {
        self.is_prepared
    }

    pub fn prepare(&mut self) {
        let Some((own, added)) = self.two_hops.search_more() else { return };
        self.is_prepared = true;
        let (graph, seed) = (self.two_hops.graph(), self.options.seed);
        let Some(edges) = EdgeSampler::new(own, added, graph.is_directed(), seed) else { return };
        let degrees = edges.degrees(graph.node_count());
        let busiest_share = degrees.iter().copied().fold(0.0, f64::max) / degrees.iter().sum::<f64>();
        // A tile here has a quarter of the pairs, at most, that a window of a walk has.
        self.batch = vec![Default::default(); batch_size(degrees.len(), busiest_share / 4.0)];
        self.samplers =
            Some((edges, NegativeSampler::new(&degrees, &mut stream(seed, Purpose::Negatives, 0))));
        self.draw_edges();
    }

    pub fn update(&mut self, log: Option<(&mut LossLog, f64)>) {
        let rate = self.rate();
        self.model.update(&mut self.batch, rate);
        if let Some((log, fraction)) = log {
            log.record(fraction, self.batch[0].1.loss(), WIDTH as f32);
        }
        self.tiles_done += self.batch.len() as u32;
        self.draw_edges();
    }

    fn draw_edges(&mut self) {
        self.batch.truncate((self.tile_count() - self.tiles_done) as usize);
        let Some((edges, negatives)) = &mut self.samplers else { return };
        let mut numbers = self.tiles_done..;
        for group in self.batch.chunks_mut(SHARING_TILES) {
            let mut taken = 0;
            for ((number, tile), next) in group.iter_mut().zip(&mut numbers) {
                let drawn = edges.draw(next);
                (*number, tile.inputs) = (next, drawn.map(|[source, _]| source));
                tile.terms.clear();
                tile.terms.extend(drawn.iter().enumerate().map(|(lane, &[_, row])| {
                    let pull = f32x4::from_array(std::array::from_fn(|other| f32::from(other == lane)));
                    Term { row, pull, push: f32x4::ZERO }
                }));
                taken = negatives.add_negatives(
                    &mut tile.terms,
                    self.options.negatives as f32,
                    self.negatives_taken,
                );
            }
            self.negatives_taken += taken;
        }
    }

    fn tile_count(&self) -> u32 {
        self.options.samples.div_ceil(WIDTH as u32)
    }

    pub fn fraction(&self) -> f64 {
        if self.batch.is_empty() {
            return f64::from(self.is_prepared);
        }
        f64::from(self.tiles_done) / f64::from(self.tile_count())
    }

    /// Whether the next update is one of about this many, spread evenly over the run.
    pub fn is_at_one_of(&self, count: u32) -> bool {
        self.tiles_done % self.tile_count().div_ceil(count) < self.batch.len() as u32
    }

    fn rate(&self) -> f32 {
        rate_at(self.fraction(), self.options.learning_rate)
    }

    pub fn next_update(&self) -> Option<Update> {
        let (number, tile) = self.batch.first()?;
        let ends = |lane: usize| [tile.inputs[lane], tile.terms[lane].row];
        let demands = (0..WIDTH).flat_map(|input| {
            let (centre, target) = (2 * input, ends(input)[1]);
            let pull = Demand { centre, context: Some(centre + 1), target, input, label: 1, weight: 1.0 };
            std::iter::once(pull).chain(negatives_of(tile, centre, input))
        });
        Some(Update {
            walk: f64::from(*number),
            sentence: (0..WIDTH).flat_map(ends).collect(),
            order: Some(self.options.order),
            other_walks: self.batch.len() - 1,
            ..Update::trace(tile.clone(), demands.collect(), &self.model, self.rate())
        })
    }

    pub fn recent_edges(&self) -> WalkList {
        let end = self.tiles_done + self.batch.len() as u32;
        let mut list = WalkList::default();
        for number in end.saturating_sub((SHOWN_WALKS / WIDTH) as u32)..end {
            let drawn: [[Node; 2]; WIDTH] = match &self.samplers {
                Some((edges, _)) => edges.replay(number),
                None => break,
            };
            drawn.into_iter().for_each(|ends| list.push_with(|nodes| nodes.extend(ends)));
        }
        list
    }

    pub fn draws(&self) -> Option<EdgeDraws> {
        self.samplers.as_ref().map(|(edges, _)| edges.draws())
    }
}
