//! A column of labels, as numbered classes.

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::Unavailable;
use crate::graph::{Node, counted};

/// Classes with one member are passed over only among this many nodes, and up to this share of them.
const MANY_NODES: usize = 100;
const FEW_LONE: f64 = 0.05;

pub struct Labels {
    /// In order of first appearance.
    pub names: Vec<String>,
    /// The nodes that have a class, in increasing order.
    pub nodes: Vec<Node>,
    /// For each of `nodes`, its classes.
    pub classes: Vec<Vec<u32>>,
}

impl Labels {
    /// The labels of these nodes, but for the classes that `is_kept` refuses.
    pub fn of(labels: &[Vec<String>], nodes: &[Node], is_kept: &dyn Fn(&str) -> bool) -> Self {
        let mut names = IndexSet::<&str, RandomState>::default();
        let (mut labelled, mut classes) = (Vec::new(), Vec::new());
        for &node in nodes {
            let mut own = Vec::new();
            for name in labels.get(node as usize).into_iter().flatten().filter(|name| is_kept(name)) {
                let class = names.insert_full(name).0 as u32;
                if !own.contains(&class) {
                    own.push(class);
                }
            }
            if !own.is_empty() {
                labelled.push(node);
                classes.push(own);
            }
        }
        Self { names: names.into_iter().map(String::from).collect(), nodes: labelled, classes }
    }

    /// The labels that a classifier can be both fitted and tested on, with a note on any left out.
    pub fn to_predict(labels: &[Vec<String>], nodes: &[Node]) -> Result<(Self, Option<String>), Unavailable> {
        let all = Self::of(labels, nodes, &|_| true).with_two_classes()?;
        let sizes = all.members(0..all.nodes.len() as u32);
        let mut lone = IndexSet::<&str, RandomState>::default();
        for (name, _) in all.names.iter().zip(&sizes).filter(|(_, members)| members.len() == 1) {
            lone.insert(name);
        }
        let Some(first) = lone.first().map(|&name| String::from(name)) else { return Ok((all, None)) };
        if all.nodes.len() < MANY_NODES || lone.len() as f64 > FEW_LONE * all.nodes.len() as f64 {
            return Err(match lone.len() {
                1 => Unavailable::LoneMember(first),
                count => Unavailable::LoneMembers(first, count),
            });
        }
        let rest = Self::of(labels, nodes, &|name| !lone.contains(name)).with_two_classes()?;
        let example = if lone.len() > 1 { "such as " } else { "" };
        Ok((
            rest,
            Some(format!(
                "Left out {} that one node alone has, {example}\"{first}\".",
                counted(lone.len(), "label")
            )),
        ))
    }

    fn with_two_classes(mut self) -> Result<Self, Unavailable> {
        match self.names.len() {
            0 => Err(Unavailable::NoLabels),
            1 => Err(Unavailable::OneClass(self.names.remove(0))),
            _ => Ok(self),
        }
    }

    pub fn is_multi_label(&self) -> bool {
        self.classes.iter().any(|classes| classes.len() > 1)
    }

    /// By class, the positions among `rows` of its members. A row is a position in `nodes`.
    pub fn members(&self, rows: impl Iterator<Item = u32>) -> Vec<Vec<u32>> {
        let mut members = vec![Vec::new(); self.names.len()];
        for (row, at) in rows.zip(0..) {
            self.classes[row as usize].iter().for_each(|&class| members[class as usize].push(at));
        }
        members
    }
}
