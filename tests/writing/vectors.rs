//! Writing embeddings.

use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use proptest::collection::{btree_set, vec};
use proptest::num::f32::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
use proptest::prelude::*;
use walkscope::formats::writing::{VectorExport, VectorFormat, WriteError, write_vectors};

use crate::{numbers, seeded, strings, text_of, texts};

fn write(
    format: VectorFormat,
    ids: &[impl ToString],
    values: &[f32],
) -> Result<(String, Vec<String>), WriteError> {
    let ids: Vec<_> = ids.iter().map(ToString::to_string).collect();
    let dimensions = values.len() / ids.len();
    let export = VectorExport { ids, dimensions, vectors: values.into(), ..Default::default() };
    let file = write_vectors(format, &export)?;
    Ok((String::from_utf8(file.bytes).unwrap(), file.notes))
}

#[test]
fn word2vec_text_has_the_counts_and_then_the_shortest_decimals() {
    let (text, notes) =
        write(VectorFormat::Word2vec, &["007", "曹操"], &[0.1, -2.0, 1e-30, 1.0 / 3.0]).unwrap();
    assert_eq!(text, "2 2\n007 0.1 -2.0\n曹操 1e-30 0.33333334\n");
    assert!(notes.is_empty());
}

#[test]
fn word2vec_ids_lose_their_whitespace_without_colliding() {
    let (text, notes) = write(VectorFormat::Word2vec, &["a b", "a_b", "a\tb"], &[1.0, 2.0, 3.0]).unwrap();
    assert_eq!(text, "3 1\na_b_2 1.0\na_b 2.0\na_b_3 3.0\n");
    assert!(notes[0].starts_with("Changed 2 ids") && notes[0].contains("“a b” → “a_b_2”"), "{notes:?}");
}

#[test]
fn csv_keeps_ids_as_they_are() {
    let (text, notes) = write(VectorFormat::Csv, &["007", "a, \"b\"", "曹操"], &[1.0, 2.0, 0.5]).unwrap();
    assert_eq!(text, "\u{feff}id,d1\n\"007\",1.0\n\"a, \"\"b\"\"\",2.0\n\"曹操\",0.5\n");
    assert!(notes[0].starts_with("To keep ids such as “007”, load the id column as text"), "{notes:?}");
}

#[test]
fn csv_ids_never_run_as_formulas() {
    let (text, notes) =
        write(VectorFormat::Csv, &["=1+1", "'=1+1", "@ann", "-5", "-inf"], &[0.0; 5]).unwrap();
    let ids: Vec<_> = text.split('"').skip(1).step_by(2).collect();
    assert_eq!(ids, ["'=1+1_2", "'=1+1", "'@ann", "-5", "'-inf"]);
    assert!(notes[0].starts_with("Changed 3 ids"), "{notes:?}");
}

#[test]
fn vectors_that_are_incomplete_or_not_finite_are_refused() {
    let shape = WriteError::Shape { ids: 2, dimensions: 1, values: 3 };
    assert_eq!(write(VectorFormat::Csv, &["a", "b"], &[0.0; 3]), Err(shape));
    assert_eq!(
        write(VectorFormat::Csv, &["a", "b"], &[0.0, f32::NAN]),
        Err(WriteError::NotFinite("b".into()))
    );
}

fn two_vectors(ids: [&str; 2]) -> VectorExport {
    VectorExport {
        ids: strings(&ids),
        dimensions: 2,
        vectors: vec![1.0, -2.0, 0.5, 0.25],
        ..Default::default()
    }
}

#[test]
fn the_projectors_metadata_has_a_header_only_with_several_columns_and_no_blank_line() {
    let bare = two_vectors([" ", "a\tb"]);
    let file = write_vectors(VectorFormat::Projector, &bare).unwrap();
    assert_eq!(text_of(&file.bytes), "1.0\t-2.0\n0.5\t0.25\n");
    assert_eq!(text_of(&file.node_table), "_\na_b\n");

    let columns = vec![texts("=club", &["\"=1", "x\ny"]), numbers("age", &[f64::NAN, 7.0])];
    let file =
        write_vectors(VectorFormat::Projector, &VectorExport { columns, ..two_vectors(["=a", "b c"]) });
    assert_eq!(text_of(&file.unwrap().node_table), "id\t'=club\tage\n'=a\t'\"=1\t\nb c\tx_y\t7\n");
}

/// An array's header and its data.
fn array(archive: &[u8], name: &str) -> Option<(String, Vec<u8>)> {
    let (mut archive, mut bytes) = (zip::ZipArchive::new(Cursor::new(archive)).unwrap(), Vec::new());
    archive.by_name(&format!("{name}.npy")).ok()?.read_to_end(&mut bytes).unwrap();
    let start = 10 + usize::from(u16::from_le_bytes([bytes[8], bytes[9]]));
    assert_eq!((&bytes[..8], start % 64, bytes[start - 1]), (&b"\x93NUMPY\x01\x00"[..], 0, b'\n'));
    Some((text_of(&bytes[10..start]).trim_end().into(), bytes[start..].into()))
}

fn utf32(text: &str) -> Vec<u8> {
    text.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect()
}

#[test]
fn npz_holds_the_vectors_with_exact_ids_and_the_settings() {
    let export = VectorExport { untrained: vec![1], settings: "{}".into(), ..two_vectors(["= 曹", "7"]) };
    let file = write_vectors(VectorFormat::Npz, &export).unwrap();
    let header = |kind, shape| format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': {shape}, }}");
    let floats = export.vectors.iter().flat_map(|value| value.to_le_bytes()).collect();
    assert_eq!(array(&file.bytes, "vectors"), Some((header("<f4", "(2, 2)"), floats)));
    assert_eq!(array(&file.bytes, "ids"), Some((header("<U3", "(2,)"), utf32("= 曹7\0\0"))));
    assert_eq!(array(&file.bytes, "settings"), Some((header("<U2", "()"), utf32("{}"))));
    assert_eq!(array(&file.bytes, "untrained"), Some((header("|b1", "(2,)"), vec![0, 1])));
    assert_eq!(file.changed_ids, []);
}

#[test]
fn npz_holds_ids_as_json_alone_where_numpy_would_merge_them() {
    let file = write_vectors(VectorFormat::Npz, &two_vectors(["a", "a\0"])).unwrap();
    assert_eq!(array(&file.bytes, "ids"), None);
    assert_eq!(array(&file.bytes, "ids_json").unwrap().1, utf32(r#"["a","a\u0000"]"#));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn both_formats_read_back_with_equal_bits_and_distinct_ids(
        ids in btree_set("[a2_ \t\n\u{a0}=',\"曹]{0,3}", 20),
        values in vec(POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO, 60),
    ) {
        let ids = Vec::from_iter(ids);
        let (word2vec, _) = write(VectorFormat::Word2vec, &ids, &values).unwrap();
        let (csv, _) = write(VectorFormat::Csv, &ids, &values).unwrap();
        let word2vec: Vec<Vec<String>> =
            word2vec.lines().skip(1).map(|line| line.split_whitespace().map(String::from).collect()).collect();
        let csv: Vec<Vec<String>> = csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect();

        for (id, row) in ids.iter().zip(&csv) {
            prop_assert_eq!(&row[0] == id, !id.starts_with('\t') && !id.trim_start().starts_with('='));
        }
        for rows in [word2vec, csv] {
            prop_assert_eq!(rows.iter().map(|row| &row[0]).collect::<BTreeSet<_>>().len(), ids.len());
            let read = rows.iter().flat_map(|row| &row[1..]).map(|text| text.parse::<f32>().unwrap().to_bits());
            prop_assert!(read.eq(values.iter().map(|value| value.to_bits())));
        }
    }
}
