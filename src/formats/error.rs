use super::text::excerpt;
use super::{Format, Remedy};
use crate::graph::{WeightError, counted};

const EDGE_LIST: &str = "one edge a line, such as “a,b” or “a,b,2.5”";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReadError {
    #[error("The file is empty, or has only comments. An edge list has {EDGE_LIST}.")]
    Empty,
    #[error("No edges were found. An edge list has {EDGE_LIST}.")]
    NoEdges,
    #[error("This looks like {0}, which can't be opened. Save the graph as an edge list: {EDGE_LIST}.")]
    Unsupported(Format),
    #[error("Line {line} {fault}")]
    Line {
        /// Counted from 1, as an editor does.
        line: usize,
        fault: Fault,
        /// The line was taken for an edge, but stands where a header would.
        may_be_header: bool,
    },
    #[error(transparent)]
    Weights(#[from] WeightError),
}

/// What is wrong with a line. Each text continues "Line 7 ".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("has bytes that are not {0} text. Save the file as UTF-8.")]
    Encoding(&'static str),
    #[error("opens a quote that its cell doesn't close. Close it, and double any quote inside the cell.")]
    UnclosedQuote,
    #[error("has an id that runs over several lines. Close its quote, or remove the line break.")]
    BrokenId,
    #[error("could be a header or an edge: {}. Say which it is.", excerpt(.0))]
    UnclearHeader(String),
    #[error("has no {0}. Fill it in, or remove the line.")]
    MissingEnd(&'static str),
    #[error(
        "has {} where the table has {expected}. Put quotes around any id or number that contains {separator}.",
        counted(*found, "cell")
    )]
    CellCount { found: usize, expected: usize, separator: &'static str },
    #[error(
        "has more than two words: {}. Put quotes around ids that contain spaces, or separate the columns \
         with commas or tabs.",
        excerpt(.0)
    )]
    SpacedIds(String),
    #[error(
        "isn't separated by {separator} as the other lines are: {}. Correct it, or put it in quotes if it is \
         one id.",
        excerpt(text)
    )]
    OtherSeparator { text: String, separator: &'static str },
    #[error("has no weight, though other edges have one. Add it, or ignore weights.")]
    MissingWeight,
    #[error("has a third cell, {}, but other edges have no weight. Remove it, or ignore weights.", excerpt(.0))]
    StrayWeight(String),
    #[error("has the weight {}, which is not a finite number. Correct it, or ignore weights.", excerpt(.0))]
    NotANumber(String),
    #[error("has the negative weight {}. Make it 0 or more, or ignore weights.", excerpt(.0))]
    NegativeWeight(String),
    #[error(
        "has the weight {}, which could be {} or {}. Write it as one of those, or ignore weights.",
        excerpt(.0), .0.replace(',', ""), .0.replace(',', ".")
    )]
    UnclearNumber(String),
    #[error(
        "has the weight {}, whose decimal mark differs from that of other weights. Use one mark, or ignore \
         weights.",
        excerpt(.0)
    )]
    MixedDecimals(String),
}

impl Fault {
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError::Line { line, fault: self, may_be_header: false }
    }

    fn concerns_weight(&self) -> bool {
        matches!(
            self,
            Self::MissingWeight
                | Self::StrayWeight(_)
                | Self::NotANumber(_)
                | Self::NegativeWeight(_)
                | Self::UnclearNumber(_)
                | Self::MixedDecimals(_)
        )
    }
}

impl ReadError {
    /// The options that would get past this error.
    pub fn remedies(&self) -> Vec<Remedy> {
        match self {
            Self::Line { line, fault: Fault::UnclearHeader(_), .. } => {
                vec![Remedy::header(*line, true), Remedy::header(*line, false)]
            }
            Self::Line { line, fault, may_be_header } => {
                let header = may_be_header.then(|| Remedy::header(*line, true));
                fault.concerns_weight().then(Remedy::ignore_weights).into_iter().chain(header).collect()
            }
            Self::Weights(_) => vec![Remedy::ignore_weights()],
            Self::Empty | Self::NoEdges | Self::Unsupported(_) => Vec::new(),
        }
    }
}
