//! Communities by the Louvain method (Blondel et al., 2008), ignoring direction and weights.
//!
//! Each group of nodes moves to the neighbouring community that raises modularity most. When few
//! still move, the communities become the groups of the next level. A sweep takes O(m) time.

use std::cmp::Reverse;

use super::NodeNumbers;
use crate::graph::Graph;
use crate::job::{Job, Phase, Progress};

const LINKS_PER_STEP: usize = 1 << 16;
const MOST_SWEEPS: u32 = 12;

pub struct Louvain {
    /// By node of the graph.
    group_of: Vec<u32>,
    level: Level,
    steps: u32,
    is_finished: bool,
}

struct Level {
    /// By group, a link for each edge end that leads to another group.
    links: Vec<Vec<u32>>,
    /// By group, all of its edge ends.
    degrees: Vec<f64>,
    edge_ends: f64,
    community_of: Vec<u32>,
    /// By community, all of its edge ends.
    totals: Vec<f64>,
    /// By community, its links with the group being moved. All 0 between moves.
    shared: Vec<u32>,
    next_group: usize,
    moves: usize,
    sweeps: u32,
}

impl Louvain {
    pub fn new(graph: &Graph) -> Self {
        let links = graph.plain_neighbours();
        let degrees = links.iter().map(|links| links.len() as f64).collect();
        Self {
            group_of: graph.nodes().collect(),
            level: Level::new(links, degrees),
            steps: 0,
            is_finished: false,
        }
    }

    /// Makes each community a group.
    fn climb(&mut self) {
        let Level { links, degrees, community_of, .. } = &self.level;
        let numbers = numbered_by_size(community_of);
        let count = numbers.iter().max().map_or(0, |&last| last as usize + 1);
        self.group_of.iter_mut().for_each(|group| *group = numbers[*group as usize]);
        self.is_finished = count == links.len();

        let (mut merged_links, mut merged_degrees) = (vec![Vec::new(); count], vec![0.0; count]);
        for ((links, degree), &number) in links.iter().zip(degrees).zip(&numbers) {
            merged_degrees[number as usize] += degree;
            let others = links.iter().map(|&other| numbers[other as usize]).filter(|&other| other != number);
            merged_links[number as usize].extend(others);
        }
        self.level = Level::new(merged_links, merged_degrees);
    }
}

impl Level {
    fn new(links: Vec<Vec<u32>>, degrees: Vec<f64>) -> Self {
        Self {
            edge_ends: degrees.iter().sum::<f64>().max(1.0),
            community_of: (0..links.len() as u32).collect(),
            totals: degrees.clone(),
            shared: vec![0; links.len()],
            links,
            degrees,
            next_group: 0,
            moves: 0,
            sweeps: 0,
        }
    }

    fn move_group(&mut self, group: usize) {
        let (own, degree) = (self.community_of[group] as usize, self.degrees[group]);
        let neighbouring = self.links[group].iter().map(|&other| self.community_of[other as usize] as usize);
        neighbouring.clone().for_each(|community| self.shared[community] += 1);
        self.totals[own] -= degree;

        let gain = |community: usize| {
            f64::from(self.shared[community]) - self.totals[community] * degree / self.edge_ends
        };
        let best =
            neighbouring.clone().fold(own, |best, other| if gain(other) > gain(best) { other } else { best });

        neighbouring.for_each(|community| self.shared[community] = 0);
        self.totals[best] += degree;
        self.community_of[group] = best as u32;
        self.moves += usize::from(best != own);
    }
}

/// The same partition, numbered from 0 with its largest part first.
pub(crate) fn numbered_by_size(parts: &[u32]) -> Vec<u32> {
    let mut sizes = vec![0; parts.len()];
    parts.iter().for_each(|&part| sizes[part as usize] += 1);
    let mut order: Vec<usize> = (0..parts.len()).collect();
    order.sort_by_key(|&part| Reverse(sizes[part]));
    let mut numbers = vec![0; parts.len()];
    order.iter().zip(0..).for_each(|(&part, number)| numbers[part] = number);
    parts.iter().map(|&part| numbers[part as usize]).collect()
}

impl Job for Louvain {
    type Snapshot = NodeNumbers;

    fn step(&mut self) {
        self.steps += 1;
        let level = &mut self.level;
        let mut work = 0;
        while level.next_group < level.links.len() {
            if work > LINKS_PER_STEP {
                return;
            }
            level.move_group(level.next_group);
            work += 1 + level.links[level.next_group].len();
            level.next_group += 1;
        }
        level.sweeps += 1;
        if level.moves <= level.links.len() / 100 || level.sweeps == MOST_SWEEPS {
            self.climb();
        } else {
            (level.next_group, level.moves) = (0, 0);
        }
    }

    /// The number of levels is not known beforehand, so there is no fraction to give until the end.
    fn progress(&self) -> Progress {
        let phase = if self.is_finished { Phase::Finished } else { Phase::Running };
        Progress { phase, steps: self.steps, fraction: self.is_finished.into() }
    }

    /// Each node's community, numbered from 0 with the largest first.
    fn snapshot(&self) -> NodeNumbers {
        NodeNumbers { values: numbered_by_size(&self.group_of) }
    }
}
