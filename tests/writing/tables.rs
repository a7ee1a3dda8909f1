use walkscope::formats::writing::{TableExport, WriteError, write_table};

use crate::{numbers, strings, text_of, texts};

#[test]
fn a_table_has_quoted_text_exact_numbers_and_empty_cells_for_missing_values() {
    let columns = vec![
        texts("method", &["a, \"b\"", ""]),
        numbers("F1 score", &[0.1 + 0.2, f64::NAN]),
        numbers("seed", &[1.0, -2.0]),
    ];
    let file = write_table(&TableExport { ids: None, columns }).unwrap();
    assert_eq!(
        text_of(&file.bytes),
        "\u{feff}method,\"F1 score\",seed\n\"a, \"\"b\"\"\",0.30000000000000004,1\n,,-2\n"
    );
    assert!(file.notes.is_empty());
}

#[test]
fn no_id_name_or_value_runs_as_a_formula_and_each_change_is_reported() {
    let columns = vec![texts("=SUM(A:A)", &[" @x", "＝1"]), texts("id", &["-5", "a-b"])];
    let file = write_table(&TableExport { ids: Some(strings(&["=1+1", "#x"])), columns }).unwrap();
    assert_eq!(
        text_of(&file.bytes),
        "\u{feff}id,\"'=SUM(A:A)\",id_2\n\"'=1+1\",\"' @x\",\"-5\"\n\"#x\",\"'＝1\",\"a-b\"\n"
    );
    assert_eq!(file.changed_ids, [("=1+1".into(), "'=1+1".into())]);
    let starts = ["Changed 1 id", "Changed 2 column names", "Changed values in “'=SUM(A:A)”, since"];
    assert_eq!(file.notes.len(), starts.len());
    assert!(file.notes.iter().zip(starts).all(|(note, start)| note.starts_with(start)), "{:?}", file.notes);
}

#[test]
fn a_missing_value_in_a_lone_column_keeps_its_row() {
    let file =
        write_table(&TableExport { ids: None, columns: vec![numbers("x", &[f64::NAN, 1.0])] }).unwrap();
    assert_eq!(text_of(&file.bytes), "\u{feff}x\n\"\"\n1\n");
}

#[test]
fn a_column_of_another_length_is_refused_by_name() {
    let table = TableExport { ids: Some(strings(&["a", "b"])), columns: vec![numbers("x", &[1.0])] };
    assert_eq!(write_table(&table), Err(WriteError::ColumnLength { name: "x".into(), values: 1, rows: 2 }));
}
