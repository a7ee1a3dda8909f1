//! Plain tables, which only their shape tells apart.

use super::*;

#[test]
fn adjacency_lists_are_known_by_their_rows() {
    assert_edges(&[
        ("1 2 3 4\n2 1 3\n3 1 2\n4 1\n", "1-2 1-3 1-4 2-3"),
        ("1 2 3 4\n2 1 3 4\n3 1 2 4\n4 1 2 3\n", "1-2 1-3 1-4 2-3 2-4 3-4"),
        ("a,b,c\nb,c,a\nc,a\n", "a-b a-c b-c"),
        ("1 2 3\n2\n3\n", "1-2 1-3"),
        ("a: b c\nb: c\n", "a-b a-c b-c"),
        ("a: b, c\nb: c\nc:\n", "a-b a-c b-c"),
        ("1\t2,3\n2\t3\n3\t\n", "1-2 1-3 2-3"),
        ("node,neighbours\n1,\"[2, 3]\"\n2,[3]\n3,[]\n", "1-2 1-3 2-3"),
        ("0 1 3\n1 0 2\n2 1 3\n3 2 0\n", "0-1 0-3 1-2 2-3"),
    ]);
}

#[test]
fn a_long_ring_is_no_weighted_edge_list() {
    let ring: String =
        (0..3000).map(|node| format!("{node} {} {}\n", (node + 1) % 3000, (node + 2999) % 3000)).collect();
    let graph = open(ring);
    assert_eq!((graph.edges.sources.len(), graph.edges.weights.len()), (3000, 0));
}

#[test]
fn edge_lists_with_further_columns_are_no_adjacency_lists() {
    assert_edges(&[
        ("1 2 3 4\n2 3 1 4\n1 3 2 4\n", "1-2:3 2-3:1 1-3:2"),
        ("ann,bob,cy\nbob,cy,ann\nann,cy,bob\n", "ann-bob bob-cy ann-cy"),
        ("2 1 1\n3 1 2\n4 2 1\n5 2 2\n", "2-1:1 3-1:2 4-2:1 5-2:2"),
        ("1 2 0.5 3\n2 3 1.5 1\n3 1 2.5 2\n", "1-2:0.5 2-3:1.5 3-1:2.5"),
    ]);
}

#[test]
fn sif_is_known_by_its_relations() {
    assert_edges(&[
        ("a\tpp\tb\nb\tpp\tc\n", "a-b b-c"),
        ("1 pd 2 3\n4\n", "1-2 1-3"),
        ("Ann Lee\tlikes\tBo\nBo\tlikes\tCy\n", "Ann Lee-Bo Bo-Cy"),
    ]);
    let graph = open_files(&[("x.sif.gz", gzip(b"a,1 binds b,2\n"))]).unwrap().graph;
    assert_eq!(
        (edges(&graph).as_str(), edge_column(&graph, "interaction")),
        ("a,1-b,2", &Values::Text(vec!["binds".into()]))
    );
}

#[test]
fn matrices_have_names_on_either_side_or_none() {
    assert_edges(&[
        ("0 1 1\n1 0 0\n1 0 0\n", "0-1 0-2"),
        (",2,5\n2,,\n5,,\n", "0-1:2 0-2:5"),
        ("a,b,c\n0,2,1\n2,0,0\n1,0,0\n", "a-b:2 a-c:1"),
        ("0,2,1,\n2,0,0,\n1,0,0,\n", "0-1:2 0-2:1"),
        (",A,B,C,\na,0,2,1,\nb,2,0,0,\nc,1,0,0,\n", "A-B:2 A-C:1"),
        (",a,b,c,Total,note\na,0,2,1,3,x\nb,2,0,0,2,\nc,1,0,0,1,y\nTotal,3,2,1,6,\n", "a-b:2 a-c:1"),
        ("a 0 2 1\nb 2 0 0\nc 1 0 0\n", "a-b:2 a-c:1"),
        ("a b c\na 0 2 1\nb 2 0 0\nc 1 0 0\n", "a-b:2 a-c:1"),
        (",0,1,2\n0,0,2,1\n1,2,0,0\n2,1,0,0\n", "0-1:2 0-2:1"),
        ("Distances;;;\n\n;a;b;c\nc;1,5;0;0\nb;2;-;0\na;0;2;1,5\n", "c-a:1.5 b-a:2"),
        (",a,b,c\na\nb,2\nc,1,0\n", "b-a:2 c-a:1"),
        ("x,a,b,c\na,0,2,1\nb,2,0,0\nc.,1,0,0\n", "a-b:2 a-c:1"),
    ]);
    assert_refused(&[
        (",a,b,c\na,0,2,1\nb,2,0,#REF!\nc,1,0,0\n", "Line 3 has the weight “#REF!”"),
        (
            ",name,a,b,c\n0,a,0,1,1\n1,b,1,0,0\n2,c,1,0,0\n",
            "The adjacency matrix can't be read: its rows' names are in column 2",
        ),
        (
            "a,b,c,\n1,0,0,b\n0,1,1,a\n1,0,0,c\n",
            "The adjacency matrix can't be read: its rows' names are in column 4",
        ),
        (",a,b\na,0,2\nb,2,0\nc,1,0\n", "The adjacency matrix can't be read: it has 3 rows but 2 columns"),
    ]);
}

#[test]
fn an_asymmetric_matrix_is_directed_unless_half_of_it_is_blank() {
    assert_edges(&[
        (",a,b\na,0,2\nb,3,0\n", "a>b:2 b>a:3"),
        (",a,b,c\na,0,1,1\nb,0,0,1\nc,0,0,0\n", "a>b a>c b>c"),
        (",a,b,c\na,,1,1\nb,,,1\nc,,,\n", "a-b a-c b-c"),
    ]);
    assert_eq!(edges(&open_with(",a,b\na,0,2\nb,3,0\n", &directed(false))), "a-b:5");
}

#[test]
fn the_two_sides_of_a_two_mode_file_keep_their_ids_apart() {
    assert_edges(&[
        ("% bip unweighted\n1 1\n1 2\n", "L1-R1 L1-R2"),
        (":START_ID(Person),:END_ID(Film)\n1,1\n", "Person:1>Film:1"),
        (":START_ID(Person),:END_ID(Film)\n1,2\n", "1>2"),
    ]);
}

#[test]
fn times_without_a_heading_are_no_weights() {
    assert_edges(&[
        ("1 2 1082040961\n1 2 1082155839\n2 3 1082414391\n", "1-2 2-3"),
        ("a,b,1700000000123\nb,c,1700000000456\n", "a-b b-c"),
        ("ann bob 20240131\nbob cy 20240201\n", "ann-bob bob-cy"),
        ("ann bob 2024-01-31\nbob cy 2024-02-01\n", "ann-bob bob-cy"),
        ("1246262420 7 8\n1246262440 8 9\n", "7-8 8-9"),
        ("a,b,1000000000\nb,c,2000000000\n", "a-b:1000000000 b-c:2000000000"),
    ]);
}

#[test]
fn a_header_that_is_spelt_unlike_the_ids_is_a_header() {
    assert_edges(&[
        ("hero,comic\nTHOR,AVF 4\nHULK,AVF 4\nTHOR,COC 1\n", "THOR-AVF 4 HULK-AVF 4 THOR-COC 1"),
        ("Bait,Prey\nTP53,MDM2\nMDM2,AKT1\nAKT1,TP53\n", "TP53-MDM2 MDM2-AKT1 AKT1-TP53"),
    ]);
}

#[test]
fn an_ambiguous_file_gets_a_question_whose_answers_each_open_it() {
    let log: String = (0..24).map(|time| format!("1 2 {}\n", 5 * time)).collect();
    for (text, question, graphs) in [
        (
            "hero,rival\nann,bob\nbob,cy\n",
            "could be a header or an edge",
            ["ann-bob bob-cy", "hero-rival ann-bob bob-cy"],
        ),
        ("1 2 3\n2 3 1\n3 1 2\n", "an adjacency list or an edge list", ["1-2 1-3 2-3", "1-2:3 2-3:1 3-1:2"]),
        (
            "1 2 3\n2 4 5\n3 6 7\n",
            "an adjacency list or an edge list",
            ["1-2 1-3 2-4 2-5 3-6 3-7", "1-2:3 2-4:5 3-6:7"],
        ),
        ("a,b,1999\nb,c,2004\n", "Does column 3 hold weights or years", ["a-b:1999 b-c:2004", "a-b b-c"]),
        (
            "when,who,whom,n,m\n1,a,b,2,3\n2,b,c,4,5\n3,c,a,1,1",
            "Which two columns",
            ["a-b b-c c-a", "1-a 2-b 3-c"],
        ),
        (&log, "Does column 3 hold weights or times", ["1-2:1380", "1-2"]),
        (
            "ann,x,p\nbob,x,q\n",
            "SIF (source, relation, target) or an edge list",
            ["ann-p bob-q", "ann-x bob-x"],
        ),
        (
            ",go,ski\nann,1,0\nbob,1,1\n",
            "an adjacency matrix or an edge list",
            ["ann-go bob-go bob-ski", "ann-1 bob-1"],
        ),
    ] {
        let error = refusal(text);
        assert!(error.is_question() && error.to_string().contains(question), "{text:?}: {error}");
        let answered: Vec<_> =
            error.remedies().iter().map(|answer| edges(&open_with(text, &answer.options))).collect();
        assert_eq!(answered, graphs);
    }
}

#[test]
fn a_lone_node_table_is_recognised() {
    let content = format!("p1\t{}Theory\np2\t{}Agents\n", "0\t".repeat(30), "1\t".repeat(30));
    for (name, text) in [
        ("", "Id,Label\n1,Ann\n2,Bob\n"),
        ("", "class,age,id\nx,30,1\nx,41,2\n"),
        ("", "id,team\nA,red\nB,red\nC,blue"),
        ("", "name,tall,old\nAnn,1,0\nBob,0,0\n"),
        ("", "name,age\nAnn,30\nBob,41\n"),
        ("", "city,area\nOslo,454.5\nRome,1285\n"),
        ("", "id,target\n0,1\n1,1\n"),
        ("", "personId:ID,born,:LABEL\n1,1964,Person\n"),
        ("", "1\ttrain\n2\ttest\n"),
        ("", "1\t4:0.5 7:1\n2\t3:2\n"),
        ("", &content),
        ("labels.tsv", "0\t1\n1\t1\n2\t0\n"),
    ] {
        assert_eq!(open_files(&[(name, text)]).unwrap_err().error, ReadError::NodeTable, "{text:?}");
    }
    assert_edges(&[
        ("id,parent\n2,1\n3,1\n", "2-1 3-1"),
        ("name,manager\nann,bob\nbob,cy\nbob,dee\n", "ann-bob bob-cy bob-dee"),
    ]);
}
