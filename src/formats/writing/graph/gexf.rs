//! GEXF 1.2, which every version of Gephi and networkx reads.

use std::fmt::Write;

use super::super::attributes::{Attributes, TextRules, push_number};
use super::super::{WriteError, Written};
use super::xml::{self, DECLARATION, TEXT, escaped, finish_element, push_escaped};
use crate::graph::{Column, NamedGraph, Values};

const NAMESPACE: &str = "http://www.gexf.net/1.2draft";
const RULES: TextRules = TextRules { join: list, ..TEXT };
/// networkx puts GEXF's own fields among the attributes, under these names.
const NODE_FIELDS: &[&str] = &["label", "viz"];
const EDGE_FIELDS: &[&str] = &["label", "id", "key", "weight"];

pub fn write(NamedGraph { ids, edges, data, edge_columns, .. }: &NamedGraph) -> Result<Written, WriteError> {
    let mut file = Written::default();
    let ids = xml::ids(ids, &mut file);
    let notes = &mut file.notes;
    let names = data.columns.iter().find(|column| Some(&column.name) == data.roles.names.as_ref());
    let node_label = data.columns.iter().find(|column| is_label(column)).or(names);
    let node_labels = Attributes::new(node_label, None, &[], RULES, notes);
    let edge_labels =
        Attributes::new(edge_columns.iter().find(|column| is_label(column)), None, &[], RULES, notes);
    let of_nodes = Attributes::new(others(&data.columns), data.features.as_ref(), NODE_FIELDS, RULES, notes);
    let of_edges = Attributes::new(others(edge_columns), None, EDGE_FIELDS, RULES, notes);

    let mut text = format!(
        "{DECLARATION}<gexf xmlns=\"{NAMESPACE}\" xmlns:viz=\"{NAMESPACE}/viz\" version=\"1.2\">\n  \
         <graph defaultedgetype=\"{}\" mode=\"static\">\n",
        xml::direction(edges.directed)
    );
    declare(&mut text, "node", &of_nodes);
    declare(&mut text, "edge", &of_edges);
    text += "    <nodes>\n";
    for (node, id) in ids.iter().enumerate() {
        text.extend(["      <node id=\"", id, "\""]);
        push_label(&mut text, &node_labels, node);
        finish_element(&mut text, "node", |text| {
            push_values(text, &of_nodes, node);
            if let Some(&[x, y]) = data.positions.get(2 * node..2 * node + 2) {
                // GEXF's y points up.
                let _ = write!(text, "<viz:position x=\"{x:?}\" y=\"{:?}\" z=\"0.0\"/>", 0.0 - y);
            }
        })?;
    }
    text += "    </nodes>\n    <edges>\n";
    for (edge, (source, target)) in edges.pairs().enumerate() {
        let (source, target) = (&ids[source as usize], &ids[target as usize]);
        let _ = write!(text, "      <edge id=\"{edge}\" source=\"{source}\" target=\"{target}\"");
        if let Some(&weight) = edges.weights.get(edge) {
            text.push_str(" weight=\"");
            push_number(&mut text, weight);
            text.push('"');
        }
        push_label(&mut text, &edge_labels, edge);
        finish_element(&mut text, "edge", |text| push_values(text, &of_edges, edge))?;
    }
    text += "    </edges>\n  </graph>\n</gexf>\n";
    Ok(Written { bytes: text.into_bytes(), ..file })
}

/// Such a column is written as GEXF's own label.
fn is_label(column: &Column) -> bool {
    column.name == "label" && matches!(column.values, Values::Text(_))
}

fn others(columns: &[Column]) -> impl Iterator<Item = &Column> {
    columns.iter().filter(|column| !is_label(column))
}

/// `a|b`, or the later versions' `["a", "b"]` where an item would otherwise be split.
fn list(items: &[String]) -> String {
    if !items.iter().any(|item| item.contains(['|', ',', ';', '['])) {
        return items.join("|");
    }
    let quoted = |item: &String| format!("\"{}\"", item.replace('\\', "\\\\").replace('"', "\\\""));
    format!("[{}]", items.iter().map(quoted).collect::<Vec<_>>().join(", "))
}

fn declare(text: &mut String, class: &str, attributes: &Attributes) {
    if attributes.names.is_empty() {
        return;
    }
    text.extend(["    <attributes class=\"", class, "\" mode=\"static\">\n"]);
    for (place, name) in attributes.names.iter().enumerate() {
        let is_list = matches!(attributes.columns.get(place), Some(Values::Sets(_)));
        let kind = if is_list { "liststring" } else { attributes.type_name(place) };
        let ending = if attributes.is_feature(place) { "><default>0</default></attribute>" } else { "/>" };
        *text +=
            &format!("      <attribute id=\"{place}\" title=\"{}\" type=\"{kind}\"{ending}\n", escaped(name));
    }
    text.push_str("    </attributes>\n");
}

fn push_label(text: &mut String, labels: &Attributes, row: usize) {
    for (_, label) in labels.cells(row) {
        text.push_str(" label=\"");
        label.push(text, push_escaped);
        text.push('"');
    }
}

fn push_values(text: &mut String, attributes: &Attributes, row: usize) {
    let mut cells = attributes.cells(row).peekable();
    if cells.peek().is_none() {
        return;
    }
    text.push_str("<attvalues>");
    for (place, cell) in cells {
        let _ = write!(text, "<attvalue for=\"{place}\" value=\"");
        cell.push(text, push_escaped);
        text.push_str("\"/>");
    }
    text.push_str("</attvalues>");
}
