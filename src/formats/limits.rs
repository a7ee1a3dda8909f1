//! The most that a file may hold. Each bounds the time and memory that a small file can ask for.

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Limit {
    #[error("512 MB of content")]
    Bytes,
    #[error("2,000,000 nodes")]
    Nodes,
    #[error("20,000,000 edges")]
    Edges,
    #[error("100 levels of nesting")]
    Nesting,
    #[error("100,000 columns or attributes")]
    Columns,
    #[error("50,000,000 values of attributes, counting the empty ones")]
    Values,
    #[error("1,000,000 features")]
    Features,
    #[error("1,000 attributes on one element")]
    Attributes,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Bytes => 512 << 20,
            Self::Nodes => 2_000_000,
            Self::Edges => 20_000_000,
            Self::Nesting => 100,
            Self::Columns => 100_000,
            Self::Values => 50_000_000,
            Self::Features => 1_000_000,
            Self::Attributes => 1000,
        }
    }

    pub(super) fn check(self, count: usize) -> Result<(), Self> {
        if count > self.most() { Err(self) } else { Ok(()) }
    }
}
