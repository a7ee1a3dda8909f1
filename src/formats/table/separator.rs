//! What stands between the cells of a row.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Separator {
    Tab,
    Semicolon,
    Pipe,
    Comma,
    /// Any run of spaces and tabs.
    Spaces,
}

impl Separator {
    /// From the least likely to stand inside an id to the most.
    pub const MARKS: [Self; 4] = [Self::Tab, Self::Semicolon, Self::Pipe, Self::Comma];

    pub fn char(self) -> char {
        char::from(b"\t;|, "[self as usize])
    }

    pub fn name(self) -> &'static str {
        ["tabs", "semicolons", "pipes", "commas", "spaces"][self as usize]
    }

    #[inline]
    pub(super) fn matches(self, byte: u8) -> bool {
        char::from(byte) == self.char() || (self == Self::Spaces && byte == b'\t')
    }
}
