//! NumPy's archive: a zip of `.npy` arrays, in version 1.0 of that format. None of them needs pickle.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::VectorExport;

/// An array's data starts at a multiple of this.
const ALIGNMENT: usize = 64;
/// NumPy pads every text of an array to the longest. This is the most characters that we let that come to.
const MOST_PADDED: usize = 1 << 26;

pub fn write(VectorExport { ids, dimensions, vectors, untrained, settings, .. }: &VectorExport) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, kind: &str, shape: &str, data: &[u8]| {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        archive.start_file(format!("{name}.npy"), stored).expect("the names are distinct");
        for part in [&header(kind, shape), data] {
            archive.write_all(part).expect("memory takes any bytes");
        }
    };
    let mut add_texts = |name: &str, shape: &str, texts: &[String]| {
        add(name, &format!("<U{}", width(texts)), shape, bytemuck::cast_slice(&padded(texts)));
    };
    let by_node = format!("({},)", ids.len());

    // NumPy would take a final NUL for padding. JSON holds any id, in no more room than it needs.
    add_texts("ids_json", "()", &[serde_json::to_string(ids).expect("any text is JSON")]);
    if width(ids).saturating_mul(ids.len()) <= MOST_PADDED && !ids.iter().any(|id| id.ends_with('\0')) {
        add_texts("ids", &by_node, ids);
    }
    add_texts("settings", "()", std::slice::from_ref(settings));
    let mut is_untrained = vec![0; ids.len()];
    untrained.iter().for_each(|&node| is_untrained[node as usize] = 1);
    add("untrained", "|b1", &by_node, &is_untrained);
    add("vectors", "<f4", &format!("({}, {dimensions})", ids.len()), bytemuck::cast_slice(vectors));
    archive.finish().expect("memory takes any bytes").into_inner()
}

fn header(kind: &str, shape: &str) -> Vec<u8> {
    const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
    let fields = format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': {shape}, }}");
    let start = MAGIC.len() + size_of::<u16>();
    let length = (start + fields.len() + 1).next_multiple_of(ALIGNMENT) - start;
    let line = format!("{fields:width$}\n", width = length - 1);
    [MAGIC, &(length as u16).to_le_bytes(), line.as_bytes()].concat()
}

fn width(texts: &[String]) -> usize {
    texts.iter().map(|text| text.chars().count()).fold(1, usize::max)
}

/// As UTF-32, each filled up with zeros.
fn padded(texts: &[String]) -> Vec<u32> {
    let width = width(texts);
    texts
        .iter()
        .flat_map(|text| text.chars().map(u32::from).chain(std::iter::repeat(0)).take(width))
        .collect()
}
