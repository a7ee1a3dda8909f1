//! Streams XML as elements and text, for GraphML and GEXF.

pub mod gexf;
pub mod graphml;

use std::borrow::Cow;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::text::line_at;
use super::wording::excerpt;
use super::{Fault, Foreign, Format, Limit, ReadError};

pub struct Element<'a> {
    /// Without its namespace.
    pub name: &'a str,
    attributes: Vec<(&'a str, Cow<'a, str>)>,
}

impl Element<'_> {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| &**value)
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        self.get(name)?.parse().ok()
    }

    pub fn require(&self, name: &str) -> Result<&str, Fault> {
        let value = self.get(name).filter(|value| !value.is_empty());
        value
            .ok_or_else(|| Fault::Syntax(format!("has an element {} without its {name}", excerpt(self.name))))
    }
}

/// What becomes of an element's content.
#[derive(PartialEq)]
pub enum Content {
    Read,
    Skip,
}

pub trait Handler {
    fn open(&mut self, element: &Element) -> Result<Content, Fault>;
    /// For each element that was read. `text` is what stands before its first child.
    fn close(&mut self, name: &str, text: &str) -> Result<(), Fault>;
}

/// By the root element.
pub fn format(text: &str) -> Result<Format, ReadError> {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => match root.local_name().into_inner() {
                "graphml" => return Ok(Format::Graphml),
                "gexf" => return Ok(Format::Gexf),
                _ => break,
            },
            Ok(Event::Eof) => break,
            Ok(_) => {}
            Err(error) => return Err(invalid(error).at(line_at(text, reader.error_position() as usize))),
        }
    }
    Err(ReadError::Unsupported(Foreign::Xml))
}

fn invalid(problem: impl std::fmt::Display) -> Fault {
    Fault::Syntax(format!("is not valid XML: {}", problem.to_string().chars().take(200).collect::<String>()))
}

pub fn read(text: &str, handler: &mut impl Handler) -> Result<(), ReadError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut walk = Walk::default();
    loop {
        let start = reader.buffer_position() as usize;
        match reader.read_event().map_err(invalid) {
            Ok(Event::Eof) if walk.depth == 0 => return Ok(()),
            event => event
                .and_then(|event| walk.step(event, handler))
                .map_err(|fault| fault.at(line_at(text, start)))?,
        }
    }
}

#[derive(Default)]
struct Walk {
    depth: usize,
    /// The depth of the element whose content is being skipped.
    skipped: Option<usize>,
    /// By depth, each open element's text.
    texts: Vec<String>,
    /// Whether the innermost element has had a child.
    is_mixed: bool,
}

impl Walk {
    fn step(&mut self, event: Event, handler: &mut impl Handler) -> Result<(), Fault> {
        match event {
            Event::Start(tag) => {
                self.depth += 1;
                Limit::Nesting.check(self.depth)?;
                self.texts.resize(self.texts.len().max(self.depth + 1), String::new());
                self.texts[self.depth].clear();
                self.is_mixed = false;
                if self.skipped.is_none() && handler.open(&element(&tag)?)? == Content::Skip {
                    self.skipped = Some(self.depth);
                }
            }
            Event::End(tag) => {
                if self.skipped.is_none() {
                    handler.close(tag.local_name().into_inner(), &self.texts[self.depth])?;
                }
                self.skipped.take_if(|depth| *depth == self.depth);
                self.depth -= 1;
                self.is_mixed = true;
            }
            Event::Eof => return Err(invalid("the file ends before its elements are closed")),
            _ if self.skipped.is_some() || self.is_mixed || self.depth == 0 => {}
            Event::Text(text) => self.texts[self.depth].push_str(&text.xml10_content()),
            Event::CData(text) => self.texts[self.depth].push_str(&text.xml10_content()),
            // Entities that a file defines are not expanded, so a small file can't grow without bound.
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(invalid)? {
                Some(character) => self.texts[self.depth].push(character),
                None => {
                    let unknown = || invalid(format!("it has the unknown entity {}", excerpt(&entity)));
                    self.texts[self.depth].push_str(resolve_predefined_entity(&entity).ok_or_else(unknown)?);
                }
            },
            _ => {}
        }
        Ok(())
    }
}

fn element<'a>(tag: &'a BytesStart) -> Result<Element<'a>, Fault> {
    let mut attributes = Vec::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(invalid)?;
        attributes
            .push((attribute.key.0, attribute.normalized_value(XmlVersion::Implicit1_0).map_err(invalid)?));
        Limit::Attributes.check(attributes.len())?;
    }
    Ok(Element { name: tag.local_name().into_inner(), attributes })
}
