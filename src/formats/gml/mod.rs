//! GML: nested lists of keys and values. Unique labels become the ids, as in networkx.

mod entities;

use std::borrow::Cow;

use self::entities::unescape;
use super::draft::{Draft, ITEM_MARK, Kind, Owner};
use super::text::line_at;
use super::wording::excerpt;
use super::{Fault, Limit, ReadError, RowFate};

enum Value<'a> {
    Word(&'a str),
    Quoted(&'a str),
    List,
}

/// A node's or edge's values. Those in inner lists have keys such as `graphics.x`.
type Record<'a> = Vec<(Cow<'a, str>, Kind, Cow<'a, str>)>;

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), ReadError> {
    (draft.is_structured, draft.id_attribute) = (true, Some("label"));
    let mut parser = Parser { rest: text, depth: 0 };
    parser.file(draft).map_err(|fault| fault.at(line_at(text, text.len() - parser.rest.len())))
}

fn invalid(problem: &str) -> Fault {
    Fault::Syntax(format!("is not valid GML: {problem}"))
}

fn is_set(flag: &str) -> bool {
    flag != "0" && !flag.eq_ignore_ascii_case("false")
}

impl<'a> Parser<'a> {
    fn file(&mut self, draft: &mut Draft) -> Result<(), Fault> {
        let mut has_graph = false;
        while let Some((key, value)) = self.entry()? {
            let is_graph = key.eq_ignore_ascii_case("graph");
            match value {
                Value::List if is_graph && !std::mem::replace(&mut has_graph, true) => self.graph(draft)?,
                Value::List => {
                    draft.report.count(RowFate::LeftOut, "Further graphs", usize::from(is_graph), None);
                    self.skip()?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn graph(&mut self, draft: &mut Draft) -> Result<(), Fault> {
        let mut record = Record::new();
        while let Some((key, value)) = self.entry()? {
            let is = |name: &str| key.eq_ignore_ascii_case(name);
            match value {
                Value::List if is("node") || is("edge") => {
                    record.clear();
                    self.record("", &mut record)?;
                    add(&record, is("node"), draft)?;
                }
                Value::List => self.skip()?,
                Value::Word(flag) | Value::Quoted(flag) if is("directed") => {
                    draft.directed = Some(is_set(flag));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn record(&mut self, prefix: &str, record: &mut Record<'a>) -> Result<(), Fault> {
        while let Some((key, value)) = self.entry()? {
            let path = if prefix.is_empty() { key.into() } else { Cow::from(format!("{prefix:.200}.{key}")) };
            let (kind, text) = match value {
                Value::Word(word) => (Kind::Plain, word.into()),
                Value::Quoted(text) => (Kind::Text, unescape(text)),
                // These only say how to draw a label or bend a line.
                Value::List if ["LabelGraphics", "Line"].contains(&key) => {
                    self.skip()?;
                    continue;
                }
                Value::List => {
                    self.record(&path, record)?;
                    continue;
                }
            };
            // networkx writes a list by repeating its key, and marks one that has a single item.
            match record.last_mut().filter(|last| last.0 == path) {
                Some(last) if last.2 == "_networkx_list_start" => *last = (path, Kind::List, text),
                Some(last) => {
                    last.1 = Kind::List;
                    last.2.to_mut().extend([ITEM_MARK, &text]);
                }
                None => record.push((path, kind, text)),
            }
            Limit::Attributes.check(record.len())?;
        }
        Ok(())
    }

    fn skip(&mut self) -> Result<(), Fault> {
        let depth = self.depth;
        while self.depth >= depth {
            self.entry()?;
        }
        Ok(())
    }

    /// `None` at the end of the list or of the file. After a `List`, its entries come next.
    fn entry(&mut self) -> Result<Option<(&'a str, Value<'a>)>, Fault> {
        let key = match self.token()? {
            "" if self.depth == 0 => return Ok(None),
            "" => return Err(invalid("the file ends before its lists are closed")),
            "]" if self.depth > 0 => {
                self.depth -= 1;
                return Ok(None);
            }
            key if key.starts_with(|c: char| c.is_alphabetic() || c == '_') => key,
            other => return Err(invalid(&format!("{} stands where a key should", excerpt(other)))),
        };
        let value = match self.token()? {
            "" | "]" => return Err(invalid(&format!("{} has no value", excerpt(key)))),
            "[" => {
                self.depth += 1;
                Limit::Nesting.check(self.depth)?;
                Value::List
            }
            text if text.starts_with('"') => Value::Quoted(&text[1..text.len() - 1]),
            word => Value::Word(word),
        };
        Ok(Some((key, value)))
    }

    /// Empty at the end of the file.
    fn token(&mut self) -> Result<&'a str, Fault> {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('#') {
            self.rest = self.rest.trim_start_matches(|c| c != '\n' && c != '\r').trim_start();
        }
        let length = match self.rest.bytes().next() {
            Some(b'[' | b']') => 1,
            Some(b'"') => 2 + self.rest[1..].find('"').ok_or_else(|| invalid("a quote is not closed"))?,
            _ => self
                .rest
                .find(|c: char| c.is_whitespace() || matches!(c, '[' | ']' | '"'))
                .unwrap_or(self.rest.len()),
        };
        let token;
        (token, self.rest) = self.rest.split_at(length);
        Ok(token)
    }
}

fn add(record: &Record, is_node: bool, draft: &mut Draft) -> Result<(), Fault> {
    let get =
        |name: &str| record.iter().find(|entry| entry.0.eq_ignore_ascii_case(name)).map(|entry| &*entry.2);
    let whose = if is_node { "a node" } else { "an edge" };
    let require = |name| {
        get(name)
            .filter(|id| !id.is_empty())
            .ok_or_else(|| Fault::Syntax(format!("ends {whose} that has no {name}")))
    };
    let (owner, used) = if is_node {
        let node = draft.declare(require("id").or_else(|fault| require("label").or(Err(fault)))?)?;
        if get("graphics.x").is_some() {
            draft.place(node, ["graphics.x", "graphics.y"].map(|axis| get(axis)?.parse().ok()));
        }
        (Owner::Node(node), &["id", "graphics.x", "graphics.y"][..])
    } else {
        let ends = [draft.node(require("source")?)?, draft.node(require("target")?)?];
        // Gephi says of each edge whether it is directed.
        let directed = get("directed").map(is_set).or(draft.directed);
        (Owner::Edge(draft.edge(ends, None, directed)?), &["source", "target", "directed"][..])
    };
    for (key, kind, value) in
        record.iter().filter(|entry| !used.iter().any(|name| entry.0.eq_ignore_ascii_case(name)))
    {
        draft.put(owner, key, *kind, value)?;
    }
    Ok(())
}
