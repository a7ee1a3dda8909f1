//! Settles whether the graph is directed, from the options and from what the file says.

use super::Draft;
use crate::formats::InForce;
use crate::graph::counted;

impl Draft<'_> {
    pub(super) fn settle_direction(&mut self) -> bool {
        let by_edge = (self.has_arcs || !self.two_way.is_empty()).then_some(self.has_arcs);
        let (stated, asked) = (by_edge.or(self.directed), self.options.directed);
        let kind = |directed| if directed { "directed" } else { "undirected" };
        self.notes.extend(match (stated, asked) {
            (None, None) if self.is_asymmetric => {
                Some("The matrix isn't symmetric, so it is read as directed, from row to column.".into())
            }
            (None, None) => Some("The file doesn't state a direction, so it is read as undirected.".into()),
            (None, Some(_)) => None,
            (Some(stated), Some(asked)) if stated != asked => {
                Some(format!("Read as {}, though the file says it is {}.", kind(asked), kind(stated)))
            }
            (Some(stated), _) => Some(format!("The file says it is {}.", kind(stated))),
        });
        let directed = asked.or(stated).unwrap_or(self.is_asymmetric);
        self.report.directed = Some(InForce::new(directed, &asked, stated.is_some()));
        directed
    }

    /// Gives the edges that now have an arc back.
    pub(super) fn reverse_two_way(&mut self) -> Vec<u32> {
        let mut edges = match (self.is_symmetric, self.has_arcs) {
            (true, _) => (0..self.graph.edge_count() as u32).collect(),
            (_, true) => std::mem::take(&mut self.two_way),
            _ => Vec::new(),
        };
        if !edges.is_empty() {
            self.notes.push(format!("Made {} run both ways.", counted(edges.len(), "undirected edge")));
        }
        edges.retain(|&edge| self.graph.add_reverse(edge as usize));
        edges
    }
}
