//! GraphML, with the labels and positions that yEd adds. Nested graphs are flattened.

use foldhash::HashMap;

use super::{Content, Element, Handler};
use crate::formats::draft::{Draft, Kind, Owner};
use crate::formats::{Fault, ReadError, RowFate};
use crate::graph::counted;

pub fn read(text: &str, draft: &mut Draft) -> Result<(), ReadError> {
    draft.is_structured = true;
    let mut reader = GraphmlReader { draft, state: State::default() };
    super::read(text, &mut reader)?;
    let State { nested, ports, .. } = reader.state;
    draft.notes.extend((nested > 0).then(|| format!("Flattened {}.", counted(nested, "nested graph"))));
    draft.notes.extend(
        (ports > 0).then(|| format!("Joined {} to nodes instead of their ports.", counted(ports, "edge"))),
    );
    Ok(())
}

/// A key's column among the nodes' attributes, and among the edges'.
#[derive(Clone, Copy, Default)]
struct Key([Option<usize>; 2]);

#[derive(Default)]
struct State {
    keys: HashMap<String, Key>,
    /// That of the `key` or `data` element last opened.
    key: Key,
    /// The nodes and edges that are open, and `None` for each graph.
    owners: Vec<Option<Owner>>,
    /// Each open graph's `edgedefault`.
    defaults: Vec<Option<bool>>,
    /// Whether the owner has had its label from yEd.
    has_label: bool,
    /// Whether the `data` element holds elements, and so no value.
    has_markup: bool,
    graphs: usize,
    nested: usize,
    ports: usize,
}

struct GraphmlReader<'a, 'b> {
    draft: &'a mut Draft<'b>,
    state: State,
}

impl Handler for GraphmlReader<'_, '_> {
    fn open(&mut self, element: &Element) -> Result<Content, Fault> {
        let (draft, state) = (&mut *self.draft, &mut self.state);
        let owner = state.owners.last().copied().flatten();
        match (element.name, owner) {
            ("key", _) => self.declare_key(element)?,
            ("graph", _) if state.owners.is_empty() && state.graphs > 0 => {
                return Ok(self.leave_out("Further graphs"));
            }
            ("graph", _) => {
                let own = element.get("edgedefault").map(|default| default == "directed");
                state.defaults.push(own.or(state.defaults.last().copied().flatten()));
                draft.directed = state.defaults[0];
                state.nested += usize::from(!state.owners.is_empty());
                state.graphs += 1;
                state.owners.push(None);
            }
            ("node", _) => {
                let node = draft.declare(element.require("id")?)?;
                state.owners.push(Some(Owner::Node(node)));
                state.has_label = false;
            }
            ("edge", _) => {
                let ends = [draft.node(element.require("source")?)?, draft.node(element.require("target")?)?];
                let own = element.get("directed").map(|directed| matches!(directed, "true" | "1"));
                let edge = draft.edge(ends, None, own.or(state.defaults.last().copied().flatten()))?;
                state.ports += usize::from(element.get("sourceport").or(element.get("targetport")).is_some());
                state.owners.push(Some(Owner::Edge(edge)));
                state.has_label = false;
            }
            ("hyperedge", _) => return Ok(self.leave_out("Hyperedges")),
            ("port" | "desc", _) | ("data", None) => return Ok(Content::Skip),
            ("data", Some(owner)) => {
                let id = element.require("key")?;
                state.key = state.keys.get(id).copied().unwrap_or_default();
                if state.key.0[owner.side()].is_none() {
                    state.key.0[owner.side()] = Some(draft.values(owner).column(id, Kind::Plain)?);
                }
                state.has_markup = false;
            }
            ("Geometry", Some(Owner::Node(node))) => {
                let centre =
                    |corner, size| Some(element.number(corner)? + element.number(size).unwrap_or(0.0) / 2.0);
                draft.place(node, [centre("x", "width"), centre("y", "height")]);
            }
            (_, Some(_)) => state.has_markup = true,
            _ => {}
        }
        Ok(Content::Read)
    }

    fn close(&mut self, name: &str, text: &str) -> Result<(), Fault> {
        let (draft, state) = (&mut *self.draft, &mut self.state);
        match (name, state.owners.last().copied().flatten()) {
            ("default", None) => {
                for (values, column) in
                    [&mut draft.node_values, &mut draft.edge_values].into_iter().zip(state.key.0)
                {
                    column.into_iter().for_each(|column| values.set_default(column, text.trim()));
                }
            }
            ("data", Some(owner)) if !state.has_markup => {
                if let Some(column) = state.key.0[owner.side()] {
                    let text = if text.contains('\n') { text.trim() } else { text };
                    draft.values(owner).set(column, owner.row(), text)?;
                }
            }
            ("NodeLabel" | "EdgeLabel", Some(owner)) if !state.has_label && !text.trim().is_empty() => {
                draft.put(owner, "label", Kind::Text, text.trim())?;
                state.has_label = true;
            }
            ("graph" | "node" | "edge", _) => {
                state.owners.pop();
                state.defaults.pop_if(|_| name == "graph");
            }
            _ => {}
        }
        Ok(())
    }
}

impl GraphmlReader<'_, '_> {
    fn declare_key(&mut self, element: &Element) -> Result<(), Fault> {
        let id = element.require("id")?;
        let name = element.get("attr.name").unwrap_or(id);
        let kind = if element.get("attr.type") == Some("string") { Kind::Text } else { Kind::Plain };
        let domain = element.get("for").unwrap_or("all");
        // Neo4j declares one id twice, for nodes and for edges.
        let mut key = Key::default();
        let known = self.state.keys.entry(id.into()).or_default();
        for (owner, own_domain) in [(Owner::Node(0), "node"), (Owner::Edge(0), "edge")] {
            if [own_domain, "all"].contains(&domain) {
                key.0[owner.side()] = Some(self.draft.values(owner).column(name, kind)?);
            }
        }
        known.0 = [0, 1].map(|side| key.0[side].or(known.0[side]));
        self.state.key = key;
        Ok(())
    }

    fn leave_out(&mut self, reason: &'static str) -> Content {
        self.draft.report.count(RowFate::LeftOut, reason, 1, None);
        Content::Skip
    }
}
