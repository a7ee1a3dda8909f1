//! GEXF 1.1 to 1.3. A hierarchy is flattened, and a dynamic graph is read as all of its times at once.

use foldhash::HashMap;

use super::{Content, Element, Handler};
use crate::formats::draft::{Draft, ITEM_MARK, Kind, Owner};
use crate::formats::table::comments::edge_direction;
use crate::formats::{Fault, ReadError};
use crate::graph::counted;

pub fn read(text: &str, draft: &mut Draft) -> Result<(), ReadError> {
    draft.is_structured = true;
    let mut reader = GexfReader { draft, state: State::default() };
    super::read(text, &mut reader)?;
    let State { nested, timed, styled, .. } = reader.state;
    draft.notes.extend(
        (nested > 0).then(|| format!("Flattened the hierarchy of {}.", counted(nested, "nested node"))),
    );
    let values = counted(timed, "value");
    draft.notes.extend(
        (timed > 0)
            .then(|| format!("Of the {values} that hold for a time only, kept each attribute's last.")),
    );
    draft.notes.extend(styled.then(|| "Left out the file's own colours, sizes and shapes.".into()));
    Ok(())
}

#[derive(Default)]
struct State {
    /// For nodes and for edges: the column and kind of each attribute, by its id.
    columns: [HashMap<String, (usize, Kind)>; 2],
    /// Whose attributes are being declared, with the last of them.
    class: Option<Owner>,
    declared: Option<(usize, Kind)>,
    /// The open nodes and edges.
    owners: Vec<Owner>,
    /// The ids of the open nodes.
    parents: Vec<String>,
    nested: usize,
    timed: usize,
    /// Whether a node or an edge has `viz` styling.
    styled: bool,
}

struct GexfReader<'a, 'b> {
    draft: &'a mut Draft<'b>,
    state: State,
}

impl Handler for GexfReader<'_, '_> {
    fn open(&mut self, element: &Element) -> Result<Content, Fault> {
        let (draft, state) = (&mut *self.draft, &mut self.state);
        match (element.name, state.owners.last().copied()) {
            ("meta", _) => return Ok(Content::Skip),
            ("graph", None) => draft.directed = element.get("defaultedgetype").and_then(edge_direction),
            ("attributes", None) => {
                state.class =
                    Some(if element.get("class") == Some("edge") { Owner::Edge(0) } else { Owner::Node(0) });
            }
            ("attribute", None) => {
                let (id, class) = (element.require("id")?, state.class.unwrap_or(Owner::Node(0)));
                let kind = match element.get("type").unwrap_or_default() {
                    "string" | "anyURI" => Kind::Text,
                    name if name.starts_with("list") => Kind::List,
                    _ => Kind::Plain,
                };
                let column = draft.values(class).column(element.get("title").unwrap_or(id), kind)?;
                state.columns[class.side()].insert(id.into(), (column, kind));
                state.declared = Some((column, kind));
            }
            ("node", _) => {
                let id = element.require("id")?;
                let node = Owner::Node(draft.declare(id)?);
                draft.put(node, "label", Kind::Text, element.get("label").unwrap_or_default())?;
                if let Some(parent) = element.get("pid").or(state.parents.last().map(|id| &**id)) {
                    draft.put(node, "parent", Kind::Text, parent)?;
                    state.nested += 1;
                }
                state.parents.push(id.into());
                self.enter(node, element, &["start", "end"])?;
            }
            ("edge", _) => {
                let ends = [draft.node(element.require("source")?)?, draft.node(element.require("target")?)?];
                let directed = element.get("type").and_then(edge_direction).or(draft.directed);
                let edge = Owner::Edge(draft.edge(ends, None, directed)?);
                self.enter(edge, element, &["label", "kind", "weight", "start", "end"])?;
            }
            ("attvalue", Some(owner)) => {
                // GEXF 1.0 has `id` where later versions have `for`.
                let id = element.get("id").map_or_else(|| element.require("for"), Ok)?;
                let value = element.get("value").unwrap_or_default();
                state.timed +=
                    usize::from(["start", "end", "timestamp"].iter().any(|time| element.get(time).is_some()));
                match state.columns[owner.side()].get(id) {
                    Some(&(column, Kind::List)) => {
                        draft.values(owner).set(column, owner.row(), &items(value))?
                    }
                    Some(&(column, _)) => draft.values(owner).set(column, owner.row(), value)?,
                    None => draft.put(owner, id, Kind::Plain, value)?,
                }
            }
            ("position", Some(Owner::Node(node))) => {
                draft.place(node, [element.number("x"), element.number("y").map(|y| -y)]);
            }
            ("color" | "size" | "shape" | "thickness", Some(_)) => state.styled = true,
            _ => {}
        }
        Ok(Content::Read)
    }

    fn close(&mut self, name: &str, text: &str) -> Result<(), Fault> {
        let state = &mut self.state;
        match (name, state.class.zip(state.declared)) {
            ("default", Some((class, (column, kind)))) => {
                let value = if kind == Kind::List { items(text) } else { text.trim().into() };
                self.draft.values(class).set_default(column, &value);
            }
            ("attributes", _) => state.declared = None,
            ("node" | "edge", _) => {
                state.owners.pop();
                state.parents.pop_if(|_| name == "node");
            }
            _ => {}
        }
        Ok(())
    }
}

impl GexfReader<'_, '_> {
    fn enter(&mut self, owner: Owner, element: &Element, kept: &[&str]) -> Result<(), Fault> {
        self.state.owners.push(owner);
        for &name in kept {
            if let Some(value) = element.get(name) {
                self.draft.put(owner, name, if name == "label" { Kind::Text } else { Kind::Plain }, value)?;
            }
        }
        Ok(())
    }
}

/// `[a, "b, c"]` in GEXF 1.3, and `a|b` before it.
fn items(list: &str) -> String {
    let Some(inside) = list.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
        return list.replace(if list.contains('|') { &['|'][..] } else { &[',', ';'] }, ITEM_MARK);
    };
    let (mut items, mut quote, mut is_start, mut characters) = (String::new(), None, true, inside.chars());
    while let Some(c) = characters.next() {
        match (quote, c) {
            (Some(_), '\\') => {
                items.extend(characters.next().map(|c| if "nrt".contains(c) { ' ' } else { c }))
            }
            (Some(open), _) if c == open => quote = None,
            (None, '"' | '\'') if is_start => quote = Some(c),
            (None, ',') => items.push_str(ITEM_MARK),
            _ => items.push(c),
        }
        is_start = quote.is_none() && (c == ',' || (is_start && c == ' '));
    }
    items
}
