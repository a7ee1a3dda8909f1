//! Tells by its shape what a plain table is. Read as the wrong one, it would give a wrong graph.

use super::{Row, Sample, column, header, lists, most, names};
use crate::formats::numbers::is_number;
use crate::formats::wording::excerpt;
use crate::formats::{Foreign, Format, ReadError, ReadOptions, Remedy, adjacency, matrix, neo4j, nodes};

/// Cytoscape's usual relations.
const RELATIONS: [&str; 9] = ["pp", "pd", "pr", "rc", "cr", "gl", "pm", "mp", "interacts"];

/// Whether a table is in some other format than an edge list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Sure,
    Unclear,
    Edges,
}

pub fn recognise(sample: &Sample, options: &ReadOptions) -> Result<Format, ReadError> {
    let name = options.name.as_deref().unwrap_or_default();
    if neo4j::header(sample).is_some() {
        return Ok(Format::Neo4j);
    }
    let has_chosen_columns = options.source.is_some()
        || options.target.is_some()
        || options.weight.as_ref().is_some_and(|name| !name.is_empty());
    let Ok(header) = header::find(sample, options.header) else { return Ok(Format::EdgeList) };
    if has_chosen_columns || header.as_ref().and_then(names::ends).is_some() {
        return Ok(Format::EdgeList);
    }
    let all: Vec<_> = sample.rows.iter().collect();
    let rows = &all[header::title_rows(&all, header.as_ref())..];
    let below: Vec<_> =
        rows.iter().copied().filter(|row| header.as_ref().is_none_or(|top| row.line > top.line)).collect();
    let or_edges = |verdict, format: Format, sign: &str| match verdict {
        Verdict::Sure => Some(Ok(format)),
        Verdict::Edges => None,
        Verdict::Unclear if names::extension(name).starts_with("edge") => None,
        Verdict::Unclear => {
            let first = excerpt(rows.first().map_or("", |row| row.text));
            let question = format!("Is this {format} or an edge list? {sign}, as in {first}.");
            Some(Err(ReadError::Question(question, [format, Format::EdgeList].map(Remedy::format).into())))
        }
    };

    match &*names::extension(name) {
        "sif" => return Ok(Format::Sif),
        "adjlist" => return Ok(Format::AdjacencyList),
        "content" => return Ok(Format::NodeTable),
        "tgf" => return Err(ReadError::Unsupported(Foreign::Network("TGF"))),
        "lgl" => return Err(ReadError::Unsupported(Foreign::Network("LGL"))),
        _ => {}
    }
    if let Some(outcome) =
        or_edges(matrix::judge(sample), Format::Matrix, "Its cells could be the entries of one")
    {
        return outcome;
    }
    let packed = adjacency::judge_packed(&below);
    let lists_nodes = packed == Verdict::Sure && names::holds_graph(name) != Some(false);
    if !lists_nodes && nodes::is_node_table(header.as_ref(), &below, name) {
        return Ok(Format::NodeTable);
    }
    if let Some(outcome) = or_edges(packed, Format::AdjacencyList, "Its second cells could list neighbours") {
        return outcome;
    }
    if header.is_some() {
        return Ok(Format::EdgeList);
    }
    if let Some(foreign) = foreign(rows) {
        return Err(ReadError::Unsupported(foreign));
    }
    if most(rows, |row| row.cell(0).ends_with(':') || row.cell(0).contains(": ") && row.cells.len() != 2)
        && !sample.repeats_first_cell()
    {
        return Ok(Format::AdjacencyList);
    }
    or_edges(judge_relations(rows), Format::Sif, "Its second column could hold relations")
        .or_else(|| {
            let sign = "Each node has one row, and its third cell could be a neighbour";
            or_edges(lists::judge(sample, rows), Format::AdjacencyList, sign)
        })
        .unwrap_or(Ok(Format::EdgeList))
}

fn foreign(rows: &[&Row]) -> Option<Foreign> {
    let is_arrow = |row: &Row| ["->", "<-", "<->", "--", "-", "=>", "→"].contains(&row.cell(1));
    [
        (Foreign::Prose, most(rows, is_sentence)),
        (Foreign::Tuples, most(rows, is_tuple)),
        (Foreign::Arrows, most(rows, is_arrow)),
    ]
    .into_iter()
    .find_map(|(foreign, is_it)| is_it.then_some(foreign))
}

fn is_sentence(row: &Row) -> bool {
    let words = || row.text.split_whitespace();
    let ends_sentence = |word: &str| word.starts_with(char::is_lowercase) && word.ends_with(['.', '!', '?']);
    let is_plain = !row.text.contains('\t') && row.cells.iter().all(|cell| !cell.quoted);
    is_plain && (row.text.ends_with('。') || (words().count() >= 4 && words().any(ends_sentence)))
}

/// `(1, 2)` or `[1, 2]`, whose brackets would become part of the ids.
fn is_tuple(row: &Row) -> bool {
    row.cell(0).starts_with(['(', '[', '{']) && !row.cell(0).contains([')', ']', '}'])
}

/// `a pp b`: a few words in the middle, and nodes on both sides.
fn judge_relations(rows: &[&Row]) -> Verdict {
    let [sources, middle, third] = [0, 1, 2].map(|index| column(rows, index));
    let has_pair = rows.iter().any(|row| row.filled().count() == 2);
    if third.is_empty()
        || has_pair
        || !middle.is_disjoint(&sources)
        || middle.iter().any(|text| is_number(text))
    {
        return Verdict::Edges;
    }
    let are_names = !third.iter().any(|text| is_number(text) || text.starts_with('{'));
    let are_dates = third.iter().all(|text| text.starts_with(|c: char| c.is_ascii_digit()));
    let (are_few, are_nodes) = (third.len() >= 2 * middle.len(), !third.is_disjoint(&sources));
    match () {
        () if middle.iter().all(|word| RELATIONS.contains(word)) || (are_names && are_few && are_nodes) => {
            Verdict::Sure
        }
        () if are_names && (are_nodes || (are_few && !are_dates)) => Verdict::Unclear,
        () => Verdict::Edges,
    }
}
