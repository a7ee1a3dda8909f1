//! Takes many walks abreast, with the same steps that each would take alone.
//!
//! One walk spends most of its time waiting for memory, since each read depends on the one before. Here each
//! stage of [`Walker::step`] is done for all the walks in turn, with no branch on what it reads, so the waits overlap.

use std::hint::select_unpredictable;

use super::walker::Dart;
use super::{WalkList, Walker};
use crate::graph::Node;
use crate::math::random::Stream;

/// A walk under way, and its latest trial.
struct Lane {
    random: Stream,
    previous: Node,
    current: Node,
    refusals: usize,
    dart: Dart,
    next: Node,
    is_close: bool,
    /// Where its nodes begin, and where the next one goes.
    start: usize,
    end: usize,
}

/// A binary search for a lane's edge, with the part of the list that is left.
type Search<'a> = (usize, (&'a [Node], Node));

impl Walker {
    /// A walk of up to `length` nodes from each start.
    pub fn walk_abreast(&self, starts: impl Iterator<Item = (Node, Stream)>, length: usize) -> WalkList {
        let lane = |((node, random), start)| Lane {
            random,
            previous: node,
            current: node,
            refusals: 0,
            dart: Dart::decided(node, false),
            next: node,
            is_close: false,
            start,
            end: start + 1,
        };
        let mut lanes: Vec<Lane> = starts.zip((0..).step_by(length)).map(lane).collect();
        let mut nodes = vec![0; lanes.len() * length];
        lanes.iter().for_each(|lane| nodes[lane.start] = lane.current);

        let mut open: Vec<usize> = (0..lanes.len()).filter(|_| length > 1).collect();
        let (mut doubtful, mut searches) = (Vec::new(), Vec::new());
        while !open.is_empty() {
            self.throw_darts(&mut lanes, &mut open);
            open.clone_into(&mut doubtful);
            self.find_close_ones(&mut lanes, &mut doubtful, &mut searches);
            self.move_on(&mut lanes, &mut open, &mut nodes, length);
        }

        let mut list = WalkList::default();
        lanes
            .iter()
            .for_each(|lane| list.push_with(|all| all.extend_from_slice(&nodes[lane.start..lane.end])));
        list
    }

    /// Closes the lanes that are at a dead end.
    #[inline(never)]
    fn throw_darts(&self, lanes: &mut [Lane], open: &mut Vec<usize>) {
        keep_if(open, |at| {
            let lane = &mut lanes[at];
            let previous = (lane.end > lane.start + 1).then_some(lane.previous);
            let dart = self.throw(previous, lane.current, lane.refusals, &mut lane.random);
            dart.map(|dart| (lane.dart, lane.is_close) = (dart, false)).is_some()
        });
        open.iter().for_each(|&at| lanes[at].next = self.landing(lanes[at].dart));
    }

    #[inline(never)]
    fn find_close_ones<'a>(
        &'a self,
        lanes: &mut [Lane],
        doubtful: &mut Vec<usize>,
        searches: &mut Vec<Search<'a>>,
    ) {
        keep_if(doubtful, |at| self.turns_on_closeness(lanes[at].dart));
        keep_if(doubtful, |at| self.may_be_close(lanes[at].previous, lanes[at].next));
        searches.clear();
        searches.extend(
            doubtful.iter().map(|&at| (at, self.graph.place_of_edge(lanes[at].previous, lanes[at].next))),
        );

        // No list is empty, since the previous node has an edge to the current one.
        let mut longest = searches.iter().map(|(_, (list, _))| list.len()).max().unwrap_or(0);
        while longest > 1 {
            for (_, (list, node)) in searches.iter_mut() {
                let half = list.len() / 2;
                *list = &list[select_unpredictable(list[half] <= *node, half, 0)..][..list.len() - half];
            }
            longest = longest.div_ceil(2);
        }
        searches.iter().for_each(|&(at, (list, node))| lanes[at].is_close = list[0] == node);
    }

    /// Closes the lanes that reach their length.
    #[inline(never)]
    fn move_on(&self, lanes: &mut [Lane], open: &mut Vec<usize>, nodes: &mut [Node], length: usize) {
        keep_if(open, |at| {
            let lane = &mut lanes[at];
            let is_accepted = self.accepts(lane.dart, lane.next == lane.previous, lane.is_close);
            nodes[lane.end] = lane.next;
            lane.end += usize::from(is_accepted);
            lane.previous = select_unpredictable(is_accepted, lane.current, lane.previous);
            lane.current = select_unpredictable(is_accepted, lane.next, lane.current);
            lane.refusals = select_unpredictable(is_accepted, 0, lane.refusals + 1);
            lane.end - lane.start < length
        });
    }
}

/// `Vec::retain`, without a branch on the answer.
#[inline(always)]
fn keep_if(items: &mut Vec<usize>, mut is_kept: impl FnMut(usize) -> bool) {
    let (all, mut kept) = (&mut items[..], 0);
    for at in 0..all.len() {
        let item = all[at];
        all[kept] = item;
        kept += usize::from(is_kept(item));
    }
    items.truncate(kept);
}
