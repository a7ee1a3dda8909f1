//! Graphs in JSON: node-link (networkx, d3, vis.js, JSON Graph), graphology, Cytoscape, and bare lists.

mod elements;
mod plain;
mod values;

use self::elements::{Elements, SOURCE, TARGET};
use self::values::{Json, Misfit, Object};
use super::draft::Draft;
use super::table::comments::edge_direction;
use super::{Foreign, ReadError, RowFate};

const NODES: &[&str] = &["nodes", "vertices"];
const EDGES: &[&str] = &["links", "edges", "relationships"];

pub fn read(text: &str, draft: &mut Draft) -> Result<(), ReadError> {
    draft.is_structured = true;
    let mut standard = None;
    let root = values::parse(text).or_else(|_| values::parse(standard.insert(values::standardised(text))))?;
    match read_root(root, draft) {
        Ok(true) => Ok(()),
        Ok(false) => Err(ReadError::Unsupported(Foreign::Json)),
        Err(misfit) => Err(misfit.within(root, text)),
    }
}

/// Says whether there was a graph.
fn read_root<'a>(root: Json<'a>, draft: &mut Draft) -> Result<bool, Misfit<'a>> {
    let mut holder = root;
    // The lists may be wrapped, as in `{"graphs": [{"elements": {"nodes": …}}]}`.
    for _ in 0..4 {
        if holder.is_array() {
            return Ok(plain::read_matrix(holder, draft)? || read_mixed(holder, draft)?);
        }
        if plain::read_neighbours(holder, draft)? {
            return Ok(true);
        }
        let object = holder.object()?;
        draft.directed = stated_direction(&object)?.or(draft.directed);
        let list = |names| object.get(names).filter(|list| list.is_array() || list.is_object());
        if list(NODES).or(list(EDGES)).is_some() {
            return read_lists(list(NODES), list(EDGES), &object, draft).map(|()| true);
        }
        let graphs = object.get(&["graphs"]).map_or(Vec::new(), |graphs| graphs.first_items(1000));
        draft.report.count(RowFate::LeftOut, "Further graphs", graphs.len().saturating_sub(1), None);
        let Some(inner) = object.get(&["elements", "graph", "network", "data"]).or(graphs.first().copied())
        else {
            break;
        };
        holder = inner;
    }
    Ok(false)
}

fn stated_direction<'a>(graph: &Object<'a>) -> Result<Option<bool>, Misfit<'a>> {
    let options = graph.get(&["options"]).map(Json::object).transpose()?.unwrap_or_default();
    // graphology's edges are directed unless they say otherwise.
    let by_type =
        options.get(&["type"]).and_then(|kind| edge_direction(&kind.text().replace("mixed", "directed")));
    Ok(graph.get(&["directed"]).and_then(|flag| flag.text().parse().ok()).or(by_type))
}

fn read_lists<'a>(
    nodes: Option<Json<'a>>,
    edges: Option<Json<'a>>,
    graph: &Object<'a>,
    draft: &mut Draft,
) -> Result<(), Misfit<'a>> {
    let mut elements = Elements::new(draft);
    if let Some(nodes) = nodes {
        nodes.each(|key, node| elements.add_node(&key, node, node.object()?))?;
    }
    if let Some(edges) = edges {
        elements.settle_references(edges)?;
        edges.each(|_, edge| elements.add_edge(edge, edge.object()?))?;
    } else if let Some(lists) = graph.get(&["adjacency"]) {
        elements.add_adjacency(lists)?;
    }
    Ok(())
}

/// Cytoscape's one list of nodes and edges, or a list of edges alone.
fn read_mixed<'a>(list: Json<'a>, draft: &mut Draft) -> Result<bool, Misfit<'a>> {
    let (mut elements, mut is_graph) = (Elements::new(draft), false);
    for wants_edges in [false, true] {
        list.each(|_, item| {
            let object = item.object()?;
            let data = object.get(&["data"]).map(Json::object).transpose()?;
            let members = data.as_ref().unwrap_or(&object);
            let has_ends = members.get(SOURCE).and(members.get(TARGET)).is_some();
            let group = object.get(&["group"]).filter(|_| data.is_some()).map(Json::text);
            let is_edge = group.map_or(has_ends || item.is_array(), |group| group == "edges");
            is_graph |= is_edge || data.is_some();
            match (is_edge, wants_edges) {
                (true, true) => elements.add_edge(item, object),
                (false, false) if data.is_some() => elements.add_node("", item, object),
                (false, true) if data.is_none() && is_graph => elements.add_edge(item, object),
                _ => Ok(()),
            }
        })?;
    }
    Ok(is_graph)
}
