//! The attributes of DOT's nodes and edges.

use std::borrow::Cow;
use std::rc::Rc;

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::tokens::Tokens;
use crate::formats::draft::{Draft, Kind, Owner};
use crate::formats::{Fault, Limit};

pub type Settings<'a> = IndexMap<Cow<'a, str>, Rc<str>, RandomState>;

/// Any number of `[key = value, …]`.
pub fn read<'a>(tokens: &mut Tokens<'a>, settings: &mut Settings<'a>) -> Result<(), Fault> {
    while tokens.accept("[")? {
        while !tokens.accept("]")? {
            let key = tokens.id()?;
            let value = if tokens.accept("=")? { tokens.id()? } else { "true".into() };
            settings.insert(key, value.into());
            Limit::Attributes.check(settings.len())?;
            while tokens.accept(",")? || tokens.accept(";")? {}
        }
    }
    Ok(())
}

pub fn describe(draft: &mut Draft, owner: Owner, settings: &Settings) -> Result<(), Fault> {
    for (key, value) in settings {
        match (&**key, owner) {
            ("pos", Owner::Node(node)) => {
                let mut place =
                    value.trim_end_matches('!').split(',').map(|at| at.trim().parse::<f32>().ok());
                draft.place(node, [place.next().flatten(), place.next().flatten().map(|y| -y)]);
            }
            // An edge's `pos` is its curve, and `\N` is the node's own name.
            ("pos", _) => {}
            ("label", _) if &**value == "\\N" => {}
            ("label", _) if value.contains('\\') => {
                let text =
                    ["\\n", "\\l", "\\r"].iter().fold(value.to_string(), |text, end| text.replace(end, " "));
                draft.put(owner, key, Kind::Plain, text.trim())?;
            }
            _ => draft.put(owner, key, Kind::Plain, value)?,
        }
    }
    Ok(())
}
