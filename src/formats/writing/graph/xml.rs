//! What GraphML and GEXF share.

use super::super::attributes::TextRules;
use super::super::renaming::{Spelling, filled, replaced};
use super::super::spreadsheet::CELLS;
use super::super::{WriteError, Written, check_size};

pub const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

pub const TEXT: TextRules = TextRules {
    spelling: Spelling {
        reason: "XML can't hold control characters",
        respell: |text| {
            replaced(text, |c| matches!(c, '\0'..' ' | '\u{fffe}' | '\u{ffff}') && !"\t\n\r".contains(c))
        },
    },
    ..CELLS
};

/// What stands for each id, escaped.
pub fn ids(ids: &[String], file: &mut Written) -> Vec<String> {
    let respell = |id: &str| (TEXT.spelling.respell)(id).or_else(|| filled(id));
    file.spell_ids(ids, Spelling { respell, ..TEXT.spelling }).iter().map(|id| escaped(id)).collect()
}

pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    push_escaped(&mut escaped, text);
    escaped
}

pub fn push_escaped(file: &mut String, text: &str) {
    for c in quick_xml::escape::escape(text).chars() {
        // A parser would turn these into spaces within an attribute.
        match c {
            '\t' => file.push_str("&#9;"),
            '\n' => file.push_str("&#10;"),
            '\r' => file.push_str("&#13;"),
            _ => file.push(c),
        }
    }
}

pub fn direction(is_directed: bool) -> &'static str {
    if is_directed { "directed" } else { "undirected" }
}

/// Ends the element whose start tag was left open, around whatever `push_content` writes.
pub fn finish_element(
    file: &mut String,
    name: &str,
    push_content: impl FnOnce(&mut String),
) -> Result<(), WriteError> {
    file.push('>');
    let empty = file.len();
    push_content(file);
    if file.len() == empty {
        file.pop();
        file.push_str("/>\n");
    } else {
        file.extend(["</", name, ">\n"]);
    }
    check_size(file.len(), "An edge list takes less room.")
}
