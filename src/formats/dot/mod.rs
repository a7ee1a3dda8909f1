//! Graphviz's DOT language. Subgraphs are flattened, and a node's cluster becomes an attribute.

mod settings;
mod tokens;

use std::borrow::Cow;
use std::rc::Rc;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

use self::settings::{Settings, describe};
use self::tokens::{Token, Tokens, invalid};
use super::draft::{Draft, Kind, Owner};
use super::text::line_at;
use super::{Fault, Limit, ReadError, RowFate};
use crate::graph::{Node, counted};

type Members = IndexSet<Node, RandomState>;

/// A graph or subgraph. An inner one starts with the defaults of the outer.
#[derive(Clone, Default)]
struct Scope<'a> {
    node_defaults: Rc<Settings<'a>>,
    edge_defaults: Rc<Settings<'a>>,
    cluster: Option<Rc<str>>,
    depth: usize,
}

/// One side of an edge statement.
enum Ends {
    One(Node),
    Many(Rc<Members>),
}

struct Parser<'a, 'b, 'c> {
    tokens: Tokens<'a>,
    draft: &'b mut Draft<'c>,
    /// A subgraph can be opened again by its name.
    subgraphs: HashMap<Cow<'a, str>, Rc<Members>>,
    /// In a strict graph, a repeated edge is the same edge.
    strict_edges: Option<HashMap<[Node; 2], u32>>,
    /// The edges that statements have asked for, repeats included.
    listed: usize,
    ports: usize,
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), ReadError> {
    draft.is_structured = true;
    let mut parser = Parser {
        tokens: Tokens::new(text),
        draft,
        subgraphs: HashMap::default(),
        strict_edges: None,
        listed: 0,
        ports: 0,
    };
    parser.file().map_err(|fault| fault.at(line_at(text, text.len() - parser.tokens.here.len())))?;
    let ports = parser.ports;
    draft
        .notes
        .extend((ports > 0).then(|| format!("Joined edges to nodes instead of {}.", counted(ports, "port"))));
    Ok(())
}

impl<'a> Parser<'a, '_, '_> {
    fn file(&mut self) -> Result<(), Fault> {
        self.tokens.advance()?;
        self.strict_edges = self.tokens.accept("strict")?.then(HashMap::default);
        self.draft.directed = Some(self.tokens.is_at("digraph"));
        if !self.tokens.accept("digraph")? && !self.tokens.accept("graph")? {
            return Err(self.tokens.unexpected("“graph” or “digraph”"));
        }
        if !self.tokens.is_at("{") {
            self.tokens.id()?;
        }
        self.block(Scope::default())?;
        self.tokens.accept(";")?;
        match ["strict", "graph", "digraph"].iter().any(|word| self.tokens.is_at(word)) {
            true => self.draft.report.count(RowFate::LeftOut, "Further graphs", 1, None),
            false if self.tokens.next != Token::End => {
                return Err(self.tokens.unexpected("the end of the file"));
            }
            false => {}
        }
        Ok(())
    }

    /// Gives the nodes that a subgraph names.
    fn block(&mut self, mut scope: Scope<'a>) -> Result<Members, Fault> {
        Limit::Nesting.check(scope.depth)?;
        self.tokens.expect("{")?;
        let mut members = Members::default();
        while !self.tokens.accept("}")? {
            if self.tokens.accept("node")? {
                settings::read(&mut self.tokens, Rc::make_mut(&mut scope.node_defaults))?;
            } else if self.tokens.accept("edge")? {
                settings::read(&mut self.tokens, Rc::make_mut(&mut scope.edge_defaults))?;
            } else if self.tokens.accept("graph")? {
                settings::read(&mut self.tokens, &mut Settings::default())?;
            } else if !self.tokens.accept(";")? && !self.tokens.accept(",")? {
                self.statement(&scope, &mut members)?;
            }
        }
        Ok(members)
    }

    fn statement(&mut self, scope: &Scope<'a>, members: &mut Members) -> Result<(), Fault> {
        let is_subgraph = self.tokens.is_at("{") || self.tokens.is_at("subgraph");
        let Some(first) = self.ends(scope, members)? else { return Ok(()) };
        let mut chain = vec![first];
        while self.tokens.is_at("->") || self.tokens.is_at("--") {
            if self.tokens.is_at("->") != (self.draft.directed == Some(true)) {
                return Err(invalid("a digraph's edges are written “->”, and a graph's “--”"));
            }
            self.tokens.advance()?;
            chain.push(self.ends(scope, members)?.ok_or_else(|| invalid("an edge ends in a setting"))?);
            Limit::Edges.check(chain.len())?;
        }
        let mut own = Settings::default();
        settings::read(&mut self.tokens, &mut own)?;
        if chain.len() == 1 && !is_subgraph {
            return chain[0].nodes().try_for_each(|node| describe(self.draft, Owner::Node(node), &own));
        }
        for pair in chain.windows(2).filter(|pair| pair[1].nodes().len() > 0) {
            self.listed =
                self.listed.saturating_add(pair[0].nodes().len().saturating_mul(pair[1].nodes().len()));
            Limit::Edges.check(self.listed)?;
            for source in pair[0].nodes() {
                pair[1].nodes().try_for_each(|target| self.edge([source, target], scope, &own))?;
            }
        }
        Ok(())
    }

    /// A subgraph, or nodes with commas between them. `None` for a graph's `key = value`.
    fn ends(&mut self, scope: &Scope<'a>, members: &mut Members) -> Result<Option<Ends>, Fault> {
        if self.tokens.accept("subgraph")? || self.tokens.is_at("{") {
            return self.subgraph(scope, members).map(Some);
        }
        let id = self.tokens.id()?;
        if self.tokens.accept("=")? {
            return self.tokens.id().map(|_| None);
        }
        let first = self.node(&id, scope, members)?;
        if !self.tokens.is_at(",") {
            return Ok(Some(Ends::One(first)));
        }
        let mut nodes = Members::from_iter([first]);
        while self.tokens.accept(",")? {
            let id = self.tokens.id()?;
            nodes.insert(self.node(&id, scope, members)?);
        }
        Ok(Some(Ends::Many(nodes.into())))
    }

    fn subgraph(&mut self, outer: &Scope<'a>, members: &mut Members) -> Result<Ends, Fault> {
        let name = if self.tokens.is_at("{") { None } else { Some(self.tokens.id()?) };
        let cluster = name.as_deref().filter(|name| name.starts_with("cluster")).map(Rc::from);
        let scope =
            Scope { cluster: cluster.or(outer.cluster.clone()), depth: outer.depth + 1, ..outer.clone() };
        let named = if self.tokens.is_at("{") { self.block(scope)? } else { Members::default() };
        members.extend(named.iter().filter(|_| outer.depth > 0));
        let Some(name) = name else { return Ok(Ends::Many(named.into())) };
        let all = self.subgraphs.entry(name).or_default();
        if !named.iter().all(|node| all.contains(node)) {
            Rc::make_mut(all).extend(named);
        }
        Ok(Ends::Many(all.clone()))
    }

    fn node(&mut self, id: &str, scope: &Scope, members: &mut Members) -> Result<Node, Fault> {
        if id.is_empty() {
            return Err(Fault::Syntax("has a node whose name is empty".into()));
        }
        self.ports += usize::from(self.tokens.is_at(":"));
        while self.tokens.accept(":")? {
            self.tokens.id()?;
        }
        let known = self.draft.graph.find(id);
        let node = known.map_or_else(|| self.draft.declare(id), Ok)?;
        if known.is_none() {
            describe(self.draft, Owner::Node(node), &scope.node_defaults)?;
        }
        if let Some(cluster) = scope.cluster.as_ref().filter(|_| !members.contains(&node)) {
            self.draft.put(Owner::Node(node), "cluster", Kind::Text, cluster)?;
        }
        members.extend((scope.depth > 0).then_some(node));
        Ok(node)
    }

    fn edge(&mut self, ends: [Node; 2], scope: &Scope, own: &Settings) -> Result<(), Fault> {
        let key = if self.draft.directed == Some(true) {
            ends
        } else {
            [ends[0].min(ends[1]), ends[0].max(ends[1])]
        };
        if let Some(&edge) = self.strict_edges.as_ref().and_then(|edges| edges.get(&key)) {
            self.draft.report.count(RowFate::Merged, "Repeats in a strict graph", 1, None);
            return describe(self.draft, Owner::Edge(edge), own);
        }
        let edge = self.draft.edge(ends, None, None)?;
        self.strict_edges.iter_mut().for_each(|edges| edges.extend([(key, edge)]));
        describe(self.draft, Owner::Edge(edge), &scope.edge_defaults)?;
        describe(self.draft, Owner::Edge(edge), own)
    }
}

impl Ends {
    fn nodes(&self) -> impl ExactSizeIterator<Item = Node> {
        let count = if let Self::Many(nodes) = self { nodes.len() } else { 1 };
        (0..count).map(move |index| match self {
            Self::One(node) => *node,
            Self::Many(nodes) => nodes[index],
        })
    }
}
