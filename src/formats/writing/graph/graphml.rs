//! GraphML 1.0. A feature has the default 0, so that only its other values take room.

use super::super::attributes::{Attributes, push_number};
use super::super::{WriteError, Written};
use super::xml::{self, DECLARATION, TEXT, escaped, finish_element, push_escaped};
use crate::graph::NamedGraph;

pub fn write(NamedGraph { ids, edges, data, edge_columns, .. }: NamedGraph) -> Result<Written, WriteError> {
    let mut file = Written::default();
    let ids = xml::ids(&ids, &mut file);
    let of_nodes = Attributes::new(&data.columns, data.features.as_ref(), &[], TEXT, &mut file.notes);
    let of_edges = Attributes::new(&edge_columns, None, &["weight"], TEXT, &mut file.notes);

    let mut text = format!("{DECLARATION}<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
    let node_keys = declare(&mut text, "node", &of_nodes);
    let edge_keys = declare(&mut text, "edge", &of_edges);
    if !edges.weights.is_empty() {
        text += "  <key id=\"weight\" for=\"edge\" attr.name=\"weight\" attr.type=\"double\"/>\n";
    }
    text.extend(["  <graph edgedefault=\"", xml::direction(edges.directed), "\">\n"]);
    for (node, id) in ids.iter().enumerate() {
        text.extend(["    <node id=\"", id, "\""]);
        finish_element(&mut text, "node", |text| push_data(text, &of_nodes, &node_keys, node))?;
    }
    for (edge, (source, target)) in edges.pairs().enumerate() {
        text.extend([
            "    <edge source=\"",
            &ids[source as usize],
            "\" target=\"",
            &ids[target as usize],
            "\"",
        ]);
        finish_element(&mut text, "edge", |text| {
            if let Some(&weight) = edges.weights.get(edge) {
                text.push_str("<data key=\"weight\">");
                push_number(text, weight);
                text.push_str("</data>");
            }
            push_data(text, &of_edges, &edge_keys, edge);
        })?;
    }
    text += "  </graph>\n</graphml>\n";
    Ok(Written { bytes: text.into_bytes(), ..file })
}

/// Gives each attribute's key.
fn declare(text: &mut String, owner: &str, attributes: &Attributes) -> Vec<String> {
    let declare = |(place, name): (usize, &String)| {
        let (key, name, kind) =
            (format!("{}{place}", &owner[..1]), escaped(name), attributes.type_name(place));
        let ending = if attributes.is_feature(place) { "><default>0</default></key>" } else { "/>" };
        *text += &format!(
            "  <key id=\"{key}\" for=\"{owner}\" attr.name=\"{name}\" attr.type=\"{kind}\"{ending}\n"
        );
        key
    };
    attributes.names.iter().enumerate().map(declare).collect()
}

fn push_data(text: &mut String, attributes: &Attributes, keys: &[String], row: usize) {
    for (place, cell) in attributes.cells(row) {
        text.extend(["<data key=\"", &keys[place], "\">"]);
        cell.push(text, push_escaped);
        text.push_str("</data>");
    }
}
