//! JSON values as slices of the file. Only the one node or edge at hand is ever taken apart.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::formats::text::line_at;
use crate::formats::{Fault, Limit, ReadError};

/// The text of a valid JSON value.
#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a str);

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// An object's members, in order.
#[derive(Default)]
pub struct Object<'a>(pub Vec<(Cow<'a, str>, Json<'a>)>);

/// A fault, and the value at which it is.
pub struct Misfit<'a>(pub Fault, pub Json<'a>);

pub fn parse(text: &str) -> Result<Json<'_>, ReadError> {
    serde_json::from_str::<&RawValue>(text).map(|value| Json(value.get())).map_err(|error| {
        let problem =
            error.to_string().replace(&format!(" line {}", error.line()), "").replace("EOF", "the file ends");
        Fault::Syntax(format!("is not valid JSON: {problem}")).at(error.line().max(1))
    })
}

/// Python writes `NaN` and `Infinity`, which JSON lacks.
pub fn standardised(text: &str) -> String {
    let mut is_quoted = false;
    let mut standard = String::with_capacity(text.len());
    for piece in text.split_inclusive('"') {
        let is_escaped = piece.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count() % 2 == 1;
        if is_quoted {
            standard.push_str(piece);
        } else {
            standard.push_str(&piece.replace("NaN", "null").replace("Infinity", "1e999"));
        }
        is_quoted = !is_quoted || is_escaped;
    }
    standard
}

impl<'a> Json<'a> {
    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_string(self) -> bool {
        self.0.starts_with('"')
    }

    /// A string's content, nothing for `null`, and anything else as it is written.
    pub fn text(self) -> Cow<'a, str> {
        match self.0 {
            "null" => "".into(),
            text if self.is_string() => serde_json::from_str(text).map_or(text.into(), |Text(text)| text),
            text => text.into(),
        }
    }

    pub fn misfit(self, fault: impl Into<Fault>) -> Misfit<'a> {
        Misfit(fault.into(), self)
    }

    /// Visits an array's items with empty keys, or an object's members. Other values have none.
    pub fn each(
        self,
        mut visit: impl FnMut(Cow<'a, str>, Self) -> Result<(), Misfit<'a>>,
    ) -> Result<(), Misfit<'a>> {
        if !self.is_array() && !self.is_object() {
            return Ok(());
        }
        let mut misfit = None;
        let mut go_on = |key, value: &'a RawValue| {
            visit(key, Json(value.get())).map_err(|found| misfit = Some(found)).is_ok()
        };
        let outcome = serde_json::Deserializer::from_str(self.0).deserialize_any(Members(&mut go_on));
        outcome.map_err(|_| {
            misfit.unwrap_or_else(|| self.misfit(Fault::Syntax("has a key that is not valid text".into())))
        })
    }

    /// Empty unless this is an object.
    pub fn object(self) -> Result<Object<'a>, Misfit<'a>> {
        let mut object = Object::default();
        if self.is_object() {
            self.each(|key, value| {
                object.0.push((key, value));
                Limit::Columns.check(object.0.len()).map_err(|limit| self.misfit(limit))
            })?;
        }
        Ok(object)
    }

    /// The first few items, if this is an array.
    pub fn first_items(self, count: usize) -> Vec<Self> {
        let mut items = Vec::new();
        if !self.is_array() {
            return items;
        }
        let mut go_on = |_, value: &'a RawValue| {
            items.push(Json(value.get()));
            items.len() < count
        };
        // Stopping early is an error to serde.
        drop(serde_json::Deserializer::from_str(self.0).deserialize_seq(Members(&mut go_on)));
        items
    }
}

impl<'a> Object<'a> {
    /// The member with the first of these names that it has.
    pub fn get(&self, names: &[&str]) -> Option<Json<'a>> {
        let named = |name: &&str| {
            self.0.iter().find(|(key, value)| key.eq_ignore_ascii_case(name) && value.0 != "null")
        };
        names.iter().find_map(named).map(|(_, value)| *value)
    }

    /// Removes what `get` would give.
    pub fn take(&mut self, names: &[&str]) -> Option<Json<'a>> {
        let taken = self.get(names)?;
        self.0.retain(|(_, value)| !std::ptr::eq(value.0, taken.0));
        Some(taken)
    }
}

impl Misfit<'_> {
    /// `root` is the value that holds it, which `text` starts with.
    pub fn within(self, root: Json, text: &str) -> ReadError {
        let above = line_at(text, text.len() - text.trim_start().len()) - 1;
        self.0.at(above + line_at(root.0, self.1.0.as_ptr().addr().saturating_sub(root.0.as_ptr().addr())))
    }
}

struct Members<'a, 'b>(&'b mut dyn FnMut(Cow<'a, str>, &'a RawValue) -> bool);

impl<'a> Visitor<'a> for Members<'a, '_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(value) = items.next_element()? {
            self.0("".into(), value).then_some(()).ok_or_else(|| Error::custom("stopped"))?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<(), A::Error> {
        while let Some((Text(key), value)) = members.next_entry()? {
            self.0(key, value).then_some(()).ok_or_else(|| Error::custom("stopped"))?;
        }
        Ok(())
    }
}
