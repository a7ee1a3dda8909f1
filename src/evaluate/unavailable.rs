/// Why a score is not defined. The text stands in the score's place.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unavailable {
    #[error("Fewer than two nodes have trained vectors, so there is nothing to compare. Add some edges.")]
    Untrained,
    #[error(
        "The vectors hold numbers too large to score. Scale them down, or train with a lower learning rate."
    )]
    Diverged,
    #[error("No edge joins two trained nodes, so there is nothing to score against. Add some edges.")]
    NoEdges,
    #[error("No trained node has a label, so there is nothing to predict. Choose or add a column of labels.")]
    NoLabels,
    #[error(
        "Every labelled node is in the class \"{0}\", so there is nothing to tell apart. Choose labels with two classes or more."
    )]
    OneClass(String),
    #[error(
        "The class \"{0}\" has one member, which cannot be both learnt from and tested on. Label another node with it, or merge it into another class."
    )]
    LoneMember(String),
    #[error(
        "{1} classes, such as \"{0}\", have one member, which cannot be both learnt from and tested on. Merge them, or choose other labels."
    )]
    LoneMembers(String, usize),
    #[error(
        "The labels have {0} classes, and at most {1} can be scored. Merge some, or choose other labels."
    )]
    ManyClasses(usize, usize),
    #[error("The vectors have {0} dimensions, and the classifier takes at most {1}. Use fewer.")]
    ManyDimensions(usize, usize),
    #[error("The split has no labelled, trained node to {0}. Mark some, or use random splits.")]
    EmptyPart(&'static str),
    #[error(
        "The graph has no edge to spare: as in a tree, hiding any would cut it apart. Add an edge that closes a cycle."
    )]
    NoSpareEdge,
    #[error(
        "Every pair of nodes, or all but one, is joined, so there are too few non-edges to tell edges from. Remove some edges."
    )]
    NoNonEdges,
    #[error(
        "The test needs hidden edges and non-edges, none of them an edge of this graph. Score the graph that remains once they are hidden."
    )]
    NoTestPairs,
    #[error(
        "Every node has the same number of neighbours, so there are no roles to tell apart. Try a graph with hubs and leaves."
    )]
    Regular,
    #[error("{0} clusters need as many trained nodes, and there are {1}. Ask for fewer clusters.")]
    ManyClusters(usize, usize),
    #[error("No walk can take a step. Add an edge, or make the walks longer than one node.")]
    NoSteps,
    #[error("Noise can only be measured on two runs or more, with a finite score for each setting in each.")]
    FewRuns,
    #[error("The two runs are of different graphs, so their nodes cannot be matched. Run both on one graph.")]
    OtherGraphs,
    #[error("One picture has all its nodes in one place, so it has no shape to compare.")]
    NoShape,
}
