//! Joins a node table to a graph by id.

use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::layout::{self, Layout};
use super::rows::Table;
use super::{assemble, headings, merge};
use crate::formats::unpack::Part;
use crate::formats::wording::{excerpt, listed};
use crate::formats::{Format, InForce, JoinReport, ReadError, recognise};
use crate::graph::{NamedGraph, counted};

/// Leaves the graph as it was if it fails. `add_nodes` is the default for that option.
pub fn join(graph: &mut NamedGraph, part: &mut Part, add_nodes: bool) -> Result<(), ReadError> {
    let title = part.title().to_owned();
    let Part { text, options, report, notes } = part;
    report.set_format(InForce::new(Format::NodeTable, &options.format, false));
    if let Some(format) = recognise::by_opening(text)? {
        return Err(ReadError::NotATable(format));
    }
    let sample = layout::sample(text, options);
    sample.describe(options, report, &mut Vec::new());
    let layout = Layout::of(&sample, graph, options, report)?;
    let add_nodes = options.add_nodes.unwrap_or(add_nodes);
    let Table { values, has_row, strangers, conflicts, .. } =
        Table::read(&sample, &layout, graph.ids.len(), add_nodes, report)?;

    let only_in_table: Vec<_> = strangers.into_iter().collect();
    let unmatched = graph.ids.iter().zip(&has_row).filter(|(_, has_row)| !**has_row);
    let only_in_graph: Vec<_> = unmatched.map(|(id, _)| id.clone()).collect();
    let matched = graph.ids.len() - only_in_graph.len();
    if matched == 0 {
        let table = if only_in_table.is_empty() { "none".into() } else { some(&only_in_table) };
        return Err(ReadError::NoMatch([excerpt(&report.columns[layout.id]), table, some(&graph.ids)]));
    }

    let mut said = vec![format!(
        "Joined {} to {} by {}.",
        excerpt(&title),
        counted(matched, "node"),
        layout.describe(&report.columns)
    )];
    said.append(notes);
    said.extend(layout.header.as_ref().map(|header| format!("Read its line {} as a header.", header.line)));
    if !only_in_table.is_empty() {
        let (verb, noun) = if add_nodes { ("Added", "node") } else { ("Left out", "id") };
        let ids = counted(only_in_table.len(), noun);
        said.push(format!("{verb} {ids} that the graph didn't have: {}.", some(&only_in_table)));
    }
    if !only_in_graph.is_empty() {
        said.push(format!(
            "It has no row for {}: {}.",
            counted(only_in_graph.len(), "node"),
            some(&only_in_graph)
        ));
    }
    if !conflicts.is_empty() {
        let rows = counted(conflicts.len(), "row");
        said.push(format!(
            "Left out {rows} whose id has an earlier row with other values: {}.",
            some(&conflicts)
        ));
    }

    let mut fields = values.fields(has_row.len())?;
    let chosen = headings::spell_out(options, &report.columns)?;
    let roles = headings::assign(&fields, layout.header.is_some(), &title, chosen, &mut said)?;
    let name = |column: Option<usize>| column.map_or("", |column| fields[column].name).to_owned();
    let features = roles.features.iter().map(|&column| name(Some(column))).collect();
    report.join = Some(JoinReport {
        id: InForce::new(report.columns[layout.id].clone(), &options.id, false),
        names: InForce::new(name(roles.names), &options.names, false),
        labels: InForce::new(name(roles.labels), &options.labels, false),
        split: InForce::new(name(roles.split), &options.split, false),
        features: InForce::new(features, &options.features, false),
        add_nodes: InForce::new(add_nodes, &options.add_nodes, false),
        matched,
        only_in_table: only_in_table.clone(),
        only_in_graph,
    });
    super::note_roles(&fields, &roles, &mut said);
    if layout.header.is_none() {
        headings::name_by_role(&mut fields, &roles);
    }
    let data = assemble(&fields, &roles, &has_row, &mut said)?;

    if let Some((old, new)) = graph.data.features.as_ref().zip(data.features.as_ref()) {
        let known: HashSet<_> = old.names.iter().collect();
        let shared = new.names.iter().filter(|name| known.contains(name)).count();
        said.extend((shared > 0).then(|| {
            format!("Its values replace those of {} of the same name.", counted(shared, "earlier feature"))
        }));
    }
    if add_nodes && !only_in_table.is_empty() {
        graph.ids = with_new_ids(std::mem::take(&mut graph.ids), only_in_table);
    }
    graph.edges.nodes = graph.ids.len() as u32;
    graph.notes.append(&mut said);
    merge::merge(&mut graph.data, data, &has_row);
    Ok(())
}

/// A table that is joined by name may bring a name that is another node's id.
fn with_new_ids(ids: Vec<String>, new: Vec<String>) -> Vec<String> {
    let mut ids = IndexSet::<_, RandomState>::from_iter(ids);
    for mut id in new {
        while ids.contains(&id) {
            id.push('\'');
        }
        ids.insert(id);
    }
    ids.into_iter().collect()
}

fn some(ids: &[String]) -> String {
    listed(ids.iter().map(|id| excerpt(id)), 3)
}
