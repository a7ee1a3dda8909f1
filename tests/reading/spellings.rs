use super::*;

#[test]
fn every_separator_and_line_ending_gives_the_same_graph() {
    let texts = [
        "a,b,1.5\nb,c,2",
        "a\tb\t1.5\r\nb\tc\t2\r\n",
        "a;b;1,5\rb;c;2\r",
        "```csv\na,b,1.5\nb,c,2\n```\n",
        "a|b|1.5\nb|c|2\n",
        "  a   b 1.5\n\nb \t c  2 # strong\n",
        "a b 1,5\nb c 2,0\n",
        "a , \"b\" , 1.5\n,,\n b,c,2,\n",
        "a,\tb,\t1.5\nb,\tc,\t2\n",
        ",a,b,1.5\n,b,c,2\n",
        "a,b,\"1,5\"\nb,c,2\n",
        "\u{feff}sep=;\na;b;1,5\nb;c;2\n",
        "# it's \"open\n% more, and more\na b 1.5\nb c 2\n",
        "a b {'weight': 1.5, 'colour': 'red'}\nb c {'colour': 'red', 'weight': np.int64(2)}\n",
        "a b 1.5 1082040961\nb c 2 1082040962\n",
    ];
    assert_edges(&texts.map(|text| (text, "a-b:1.5 b-c:2")));
}

#[test]
fn headers_are_found_in_any_case_order_and_place() {
    let texts = [
        "Source,Target,Weight\na,b,3\nb,c,2\n",
        "WEIGHT;note;TO;FROM\n3;x;b;a\n2;;c;b\n",
        "| from | to | weight |\n|---|---|--:|\n| a | b | 3 |\n| b | c | 2 |\n",
        "from,to,weight\na,b,3\nb,c,2\nTotal,,5\n",
        "node_1,node_2,count\na,b,3\nb,c,2\n",
        "person,friend,value\na,b,3\nb,c,2\n",
        "\"\",\"from\",\"to\",\"weight\"\n\"1\",\"a\",\"b\",3\n\"2\",\"b\",\"c\",2\n",
        "id,caller,callee,weight\n1,a,b,3\n2,b,c,2\n",
        "My friends, 2024\nMade by hand\n\nsource,target,weight\na,b,3\nb,c,2\n",
        "Flights from Oslo to Rome\nsrc dst weight\na b 3\nb c 2\n",
        "# source target year weight\na b 1999 3\nb c 2001 2\n",
        "source,target,weight\na,b,3\nsource,target,weight\nb,c,2\n",
    ];
    assert_edges(&texts.map(|text| (text, "a-b:3 b-c:2")));
}

#[test]
fn a_header_with_unusual_names_is_known_by_the_rows_below() {
    assert_edges(&[
        ("u,v\n1,2\n2,3\n", "1-2 2-3"),
        ("user1,user2\nann,bob\n", "ann-bob"),
        ("parent,child\nann,bob\n", "ann-bob"),
        ("caller,callee,year\nann,bob,1999\n", "ann-bob"),
        ("0,1\nann,bob\nbob,cy\n", "ann-bob bob-cy"),
        (",0,1\n0,ann,bob\n1,bob,cy\n", "ann-bob bob-cy"),
    ]);
}

#[test]
fn an_edge_that_resembles_a_header_stays_an_edge() {
    assert_edges(&[
        ("node1,node2\nnode3,node4\n", "node1-node2 node3-node4"),
        ("s,t\ns,a\n", "s-t s-a"),
        ("MADRID,PARIS\nROME,OSLO\n", "MADRID-PARIS ROME-OSLO"),
        ("source a\na target\nsource target\n", "source-a a-target source-target"),
        ("user,item\nitem,shop\n", "user-item item-shop"),
        ("graph node\nnode edge\n", "graph-node node-edge"),
    ]);
    let no_header = ReadOptions { header: Some(false), ..ReadOptions::default() };
    assert_eq!(edges(&open_with("from,to\na,b\n", &no_header)), "from-to a-b");
}

#[test]
fn ids_keep_the_marks_that_do_not_separate_them() {
    assert_edges(&[
        ("Jean Valjean,Cosette\n", "Jean Valjean-Cosette"),
        ("Hugo, V.\tSand, G.\n", "Hugo, V.-Sand, G."),
        ("Hugo, V.;Sand, G.\n", "Hugo, V.-Sand, G."),
        ("\"Hugo, V.\" \"Sand, G.\"\nx \"Sand, G.\"\n", "Hugo, V.-Sand, G. x-Sand, G."),
        ("\"Weird Al\" Yankovic\t5\" disk\n", "\"Weird Al\" Yankovic-5\" disk"),
        ("a|x,b|y\n", "a|x-b|y"),
        ("<http://a> <http://b>\n", "<http://a>-<http://b>"),
        ("[a],{b}\n", "[a]-{b}"),
        ("1\t2 5\n2\t3 6\n", "1-2:5 2-3:6"),
    ]);
}

#[test]
fn hashtags_are_ids_and_comments_are_not() {
    assert_edges(&[
        ("#rust,#wasm\n#wasm,#web\n", "#rust-#wasm #wasm-#web"),
        ("# tags\n#rust #wasm\nann bob\n", "#rust-#wasm ann-bob"),
        ("source,target\nann,bob\n#rust,bob\n", "ann-bob #rust-bob"),
        ("#rust ann\n#wasm bob\n", "#rust-ann #wasm-bob"),
        ("#my graph, second try\nann,bob\n", "ann-bob"),
        ("#source,target\nann,bob\n", "ann-bob"),
        ("1 2\n#2 3\n3 4\n", "1-2 3-4"),
    ]);
    assert_noted(&open("1 2\n#2 3\n3 4\n"), "line 2: “#2 3”");
}

#[test]
fn a_networkx_edge_without_a_weight_counts_as_one() {
    assert_edges(&[("a b {}\nb c {}\n", "a-b b-c"), ("a b {}\nb c {'weight': 3}\n", "a-b:1 b-c:3")]);
}

#[test]
fn other_weights_settle_what_a_mark_before_three_digits_means() {
    assert_edges(&[
        ("a\tb\t1,234\nb\tc\t0,5\n", "a-b:1.234 b-c:0.5"),
        ("a\tb\t1,234\nb\tc\t0.5\n", "a-b:1234 b-c:0.5"),
        ("a;b;1.234\nb;c;2.000,5\n", "a-b:1234 b-c:2000.5"),
        ("a,b,1.234\n", "a-b:1.234"),
        ("from;to;weight;share\na;b;1.234;0,5\n", "a-b:1234"),
    ]);
    assert_noted(&open("a;b;1,234\n"), "Read the weight “1,234” as 1.234.");
}

#[test]
fn a_file_can_state_its_direction_and_the_user_can_overrule_it() {
    let snap = "# Directed graph: x.txt\n# FromNodeId\tToNodeId\n1\t2\n";
    assert_edges(&[
        (snap, "1>2"),
        ("# Undirected graph\n1 2\n", "1-2"),
        ("# Directed by Ann\n1 2\n", "1-2"),
        ("% asym unweighted\n1 2\n", "1>2"),
        ("Source,Target,Type\na,b,Directed\n", "a>b"),
        ("Source,Target,Type\na,b,Directed\nb,c,Undirected\n", "a>b b>c c>b"),
    ]);
    assert_eq!(edges(&open_with(snap, &directed(false))), "1-2");
}

#[test]
fn text_from_windows_programs_keeps_its_accents() {
    let utf16: Vec<_> = "\u{feff}Éponine\t曹操\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(open(utf16).ids, ["Éponine", "曹操"]);
    assert_eq!(open(b"Th\xe9nardier;M\xe8re Innocente\r\n").ids, ["Thénardier", "Mère Innocente"]);
}

#[test]
fn every_guess_is_in_the_notes() {
    assert_eq!(
        open("Friends\nfrom,to,year,weight\na,b,1999,2\n").notes,
        [
            "Skipped 1 line of title: “Friends”.",
            "Read line 2 as a header: edges join “from” to “to”.",
            "Took the weights from “weight”.",
            "Kept “year” with the edges.",
            "The file doesn't state a direction, so it is read as undirected.",
        ]
    );
    assert_noted(&open("hero,rival\nann,bob\ncy,dee\n"), "as an edge and not a header");
}

#[test]
fn an_id_that_may_stand_for_a_gap_is_noted() {
    for gap in ["NA", "-", "—", "---", "?"] {
        let graph = open(format!("source,target\na,b\nb,c\nb,{gap}\nc,a\n"));
        assert_noted(&graph, "may mean a missing value");
    }
    assert!(!open("source,target\na-b,-1\n-1,c\n").notes.concat().contains("missing value"));
}

#[test]
fn a_rule_or_a_row_of_dashes_is_no_edge() {
    assert_edges(&[
        ("source,target\na,b\n-,-\nb,c\n", "a-b b-c"),
        ("a;b;2\n—;—;—\nb;c;3\n", "a-b:2 b-c:3"),
        ("source,target,weight\n------,------,------\na,b,2\n", "a-b:2"),
        ("source\ttarget\n---\t---\na\tb\n", "a-b"),
        ("| from | to |\n|-|-|\n| a | b |\n", "a-b"),
        ("from | to | weight\n:- | :- | -:\na | b | 2\n", "a-b:2"),
        ("source,target\n\"-\",\"-\"\na,-\n", "--- a--"),
    ]);
    assert_noted(&open("source,target\na,b\n-,-\n"), "Skipped 1 row of dashes");
}
