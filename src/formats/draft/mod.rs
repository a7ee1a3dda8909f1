//! What every reader fills in. It holds a file to the limits, and settles direction, weights and attributes.

mod attributes;
mod direction;
mod weights;

pub use self::attributes::{Attributes, Field, ITEM_MARK, Kind, Owner};
use super::{
    ImportReport, InForce, Limit, ReadError, ReadOptions, RowCount, RowFate, WeightColumn, ids, nodes,
};
use crate::graph::{Column, GraphBuilder, Merged, NamedGraph, Node, counted};

pub struct Draft<'a> {
    pub options: &'a ReadOptions,
    pub report: &'a mut ImportReport,
    pub notes: Vec<String>,
    /// By node.
    pub node_values: Attributes,
    /// By edge, in the order that they are listed.
    pub edge_values: Attributes,
    /// What the file says of the graph as a whole.
    pub directed: Option<bool>,
    /// Each edge stands for an entry on both sides of a matrix's diagonal.
    pub is_symmetric: bool,
    /// A matrix whose two sides differ, which only a directed graph can hold.
    pub is_asymmetric: bool,
    /// The file declares its nodes, and its edges' weights are among their attributes.
    pub is_structured: bool,
    /// An attribute that replaces the file's serial numbers as ids, if it is unique.
    pub id_attribute: Option<&'static str>,
    pub graph: GraphBuilder,
    declared: Vec<bool>,
    positions: Vec<[f32; 2]>,
    has_arcs: bool,
    /// The edges that the file calls undirected one by one.
    two_way: Vec<u32>,
}

impl<'a> Draft<'a> {
    pub fn new(options: &'a ReadOptions, report: &'a mut ImportReport, notes: Vec<String>) -> Self {
        let weights = options.weights.unwrap_or(WeightColumn::Strength);
        report.weights = Some(InForce::new(weights, &options.weights, false));
        Self {
            options,
            report,
            notes,
            node_values: Attributes::default(),
            edge_values: Attributes::default(),
            directed: None,
            is_symmetric: false,
            is_asymmetric: false,
            is_structured: false,
            id_attribute: None,
            graph: GraphBuilder::default(),
            declared: Vec::new(),
            positions: Vec::new(),
            has_arcs: false,
            two_way: Vec::new(),
        }
    }

    /// A node that an edge names.
    pub fn node(&mut self, id: &str) -> Result<Node, Limit> {
        let node = self.graph.add_node(id);
        Limit::Nodes.check(node as usize + 1).map(|()| node)
    }

    /// A node that has a row or an element of its own.
    pub fn declare(&mut self, id: &str) -> Result<Node, Limit> {
        let node = self.node(id)?;
        self.declared.resize(self.graph.node_count(), false);
        if std::mem::replace(&mut self.declared[node as usize], true) {
            self.report.count(RowFate::Merged, "Repeated nodes", 1, None);
        } else {
            self.report.count(RowFate::Node, "Nodes", 1, None);
        }
        Ok(node)
    }

    /// At x and y, with y pointing down.
    pub fn place(&mut self, node: Node, place: [Option<f32>; 2]) {
        self.positions.resize(self.graph.node_count(), [f32::NAN; 2]);
        self.positions[node as usize] = place.map(|at| at.map_or(f32::NAN, |at| at + 0.0));
    }

    pub fn values(&mut self, owner: Owner) -> &mut Attributes {
        match owner {
            Owner::Node(_) => &mut self.node_values,
            Owner::Edge(_) => &mut self.edge_values,
        }
    }

    pub fn put(&mut self, owner: Owner, name: &str, kind: Kind, value: &str) -> Result<(), Limit> {
        self.values(owner).put(name, kind, owner.row(), value)
    }

    /// Gives the edge's row in `edge_values`. `directed` is what the file says of this edge.
    pub fn edge(
        &mut self,
        ends: [Node; 2],
        weight: Option<f64>,
        directed: Option<bool>,
    ) -> Result<u32, Limit> {
        let edge = self.graph.edge_count();
        Limit::Edges.check(edge + 1)?;
        self.graph.add_edge(ends[0], ends[1], weight);
        self.has_arcs |= directed == Some(true);
        self.two_way.extend((directed == Some(false)).then_some(edge as u32));
        Ok(edge as u32)
    }

    pub fn leave_out_total(&mut self, line: usize) {
        if self.report.counts.iter().all(|count| count.reason != "Totals") {
            self.notes.push(format!("Left out the totals on line {line}."));
        }
        self.report.leave_out("Totals", line);
    }

    pub fn finish(mut self) -> Result<NamedGraph, ReadError> {
        let (nodes, listed) = (self.graph.node_count(), self.graph.edge_count());
        if nodes == 0 {
            return Err(ReadError::NoNodes);
        }
        let directed = self.settle_direction();
        let edge_values = std::mem::take(&mut self.edge_values);
        let mut fields = edge_values.fields(listed)?;
        if self.is_structured {
            weights::take_from(&mut fields, &mut self)?;
            self.note_declarations();
        }
        let reversed = if directed { self.reverse_two_way() } else { Vec::new() };
        let Merged { mut graph, origins, mirrors } = self.graph.merge(directed)?;
        let kept = origins.partition_point(|&origin| (origin as usize) < listed);
        self.report.count(RowFate::Edge, "Edges", kept, None);
        self.report.count(RowFate::Merged, "Repeated edges", listed - kept - mirrors, None);
        self.report.count(RowFate::Merged, "Edges listed both ways", mirrors, None);
        self.report.reversed = origins.len() - kept;

        let row =
            |&origin: &u32| (origin as usize).checked_sub(listed).map_or(origin, |at| reversed[at]) as usize;
        let has_lost = kept < listed && !fields.is_empty();
        for field in fields {
            let cells: Vec<_> = origins.iter().map(|origin| field.cells[row(origin)]).collect();
            let values = Field { cells, ..field }.values();
            graph.edge_columns.push(Column { name: field.name.into(), values });
        }
        graph.notes.splice(..0, self.notes);
        graph.notes.extend(has_lost.then(|| "A merged edge has the attributes of its first listing.".into()));

        let mut fields = self.node_values.fields(nodes)?;
        let numbers = self.id_attribute.and_then(|name| ids::take_from(&mut fields, name, &mut graph.ids));
        if let Some(numbers) = numbers.as_ref().filter(|_| fields.iter().all(|field| field.name != "id")) {
            fields.push(Field {
                name: "id",
                kind: Kind::Plain,
                cells: numbers.iter().map(|id| &**id).collect(),
            });
        }
        graph.data = nodes::of_graph(&fields, self.options, &mut graph.notes)?;
        let positions = nodes::usable_positions(self.positions.into_flattened());
        if positions.len() == 2 * nodes {
            graph.data.positions = positions;
        }
        if !self.is_structured {
            graph.notes.extend(ids::doubts(&graph.ids));
        }
        Ok(graph)
    }

    fn note_declarations(&mut self) {
        let declared = self.declared.iter().filter(|&&declared| declared).count();
        let undeclared = self.graph.node_count() - declared;
        if declared > 0 && undeclared > 0 {
            self.notes.push(format!("Added {} that only edges name.", counted(undeclared, "node")));
        }
        let is_news = |count: &&RowCount| {
            count.fate != RowFate::Node && !["Header", "Empty rows", "Comments"].contains(&count.reason)
        };
        for count in self.report.counts.iter().filter(is_news) {
            let verb = if count.fate == RowFate::Merged { "merged" } else { "left out" };
            self.notes.push(format!("{}: {verb} {}.", count.reason, count.count));
        }
    }
}
