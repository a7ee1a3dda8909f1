//! Bytes to text, and a file's text in messages.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{Fault, ReadError};

/// The detector is slow beyond ASCII, so it sees only this many bytes from the first that isn't.
const DETECTION_BYTES: usize = 1 << 17;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    encoding: &'static Encoding,
    damaged: bool,
}

pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTION_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let (text, encoding, damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    Decoded { text, encoding, damaged }
}

impl Decoded<'_> {
    /// Refuses damaged text, in which distinct ids could merge. Gives a note on an unusual encoding.
    pub fn check(&self) -> Result<Option<String>, ReadError> {
        if self.damaged {
            let sound = self.text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            return Err(Fault::Encoding(self.encoding.name()).at(1 + line_breaks(sound)));
        }
        Ok((self.encoding != UTF_8).then(|| format!("Read the text as {}.", self.encoding.name())))
    }
}

/// Each LF, CRLF or CR counts once.
pub fn line_breaks(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

/// The text in quotes, cut to fit in a sentence.
pub fn excerpt(text: &str) -> String {
    let end = text.char_indices().nth(60).map_or(text.len(), |(index, _)| index);
    format!("“{}{}”", text[..end].replace(char::is_control, " "), if end < text.len() { "…" } else { "" })
}

/// The first `limit` items with commas between them, and a count of the rest.
pub fn listed(mut items: impl ExactSizeIterator<Item = String>, limit: usize) -> String {
    let shown = items.by_ref().take(limit).collect::<Vec<_>>().join(", ");
    match items.len() {
        0 => shown,
        rest => format!("{shown} and {rest} more"),
    }
}
