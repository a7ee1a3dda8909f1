//! From a file's bytes to the text in it: one text, or one for each sheet of a workbook.

use std::borrow::Cow;
use std::io::{self, Read};

use flate2::read::MultiGzDecoder;

use super::{Foreign, ImportReport, InForce, InputFile, Limit, ReadError, ReadOptions, Refusal};
use super::{recognise, text, workbook};

/// A file, or a sheet of one.
pub struct Part<'a> {
    pub text: Cow<'a, str>,
    pub options: ReadOptions,
    pub report: ImportReport,
    pub notes: Vec<String>,
}

impl Part<'_> {
    pub fn sheet(&self) -> Option<&str> {
        self.report.sheet.as_ref().map(|sheet| &*sheet.value)
    }

    pub fn title(&self) -> &str {
        self.sheet().or(self.options.name.as_deref()).unwrap_or("the table")
    }

    pub fn refuse(&self, error: ReadError) -> Box<Refusal> {
        Box::new(Refusal { error, report: self.report.clone() })
    }
}

/// Gives at least one part.
pub fn unpack<'a>(file: &InputFile<'a>) -> Result<Vec<Part<'a>>, Box<Refusal>> {
    let report = ImportReport { name: file.options.name.clone(), ..ImportReport::default() };
    let mut whole = Part { text: "".into(), options: file.options.clone(), report, notes: Vec::new() };
    match open(file.bytes, &mut whole) {
        Ok(sheets) if sheets.is_empty() => Ok(vec![whole]),
        Ok(sheets) => Ok(sheet_parts(sheets, whole)),
        Err(error) => Err(whole.refuse(error)),
    }
}

/// Gives a workbook's sheets, or else fills in the part's text.
fn open<'a>(bytes: &'a [u8], part: &mut Part<'a>) -> Result<Vec<(String, String)>, ReadError> {
    Limit::Bytes.check(bytes.len())?;
    part.report.gzipped = bytes.starts_with(&[0x1f, 0x8b]);
    let bytes = if part.report.gzipped { Cow::Owned(gunzip(bytes)?) } else { Cow::Borrowed(bytes) };
    if workbook::may_be(&bytes) {
        return workbook::sheets(&bytes);
    }
    if let Some(foreign) = recognise::by_signature(&bytes) {
        return Err(ReadError::Unsupported(foreign));
    }
    part.text = match bytes {
        Cow::Borrowed(bytes) => decode(bytes, part)?,
        Cow::Owned(bytes) => decode(&bytes, part)?.into_owned().into(),
    };
    Ok(Vec::new())
}

fn decode<'a>(bytes: &'a [u8], part: &mut Part) -> Result<Cow<'a, str>, ReadError> {
    let decoded = text::decode(bytes, part.options.encoding.as_deref())?;
    let name = decoded.encoding.name().into();
    part.report.encoding = Some(InForce::new(name, &part.options.encoding, decoded.is_stated));
    if recognise::is_binary(&decoded.text) {
        return Err(ReadError::Unsupported(Foreign::Binary));
    }
    part.notes.extend(decoded.check()?);
    Ok(decoded.text)
}

/// Measures first, so that a small file that unpacks to gigabytes takes no memory.
fn gunzip(bytes: &[u8]) -> Result<Vec<u8>, ReadError> {
    let damaged = |error: io::Error| ReadError::Damaged("gzip file", error.to_string());
    let size = unpacked_size(MultiGzDecoder::new(bytes)).map_err(damaged)?;
    Limit::Bytes.check(size)?;
    let mut content = Vec::with_capacity(size);
    MultiGzDecoder::new(bytes).read_to_end(&mut content).map_err(damaged)?;
    Ok(content)
}

/// Stops just past the limit. The size in an archive's header can't be trusted.
pub fn unpacked_size(content: impl Read) -> io::Result<usize> {
    let mut content = io::BufReader::with_capacity(1 << 18, content.take(Limit::Bytes.most() as u64 + 1));
    io::copy(&mut content, &mut io::sink()).map(|size| size as usize)
}

fn sheet_parts<'a>(sheets: Vec<(String, String)>, mut whole: Part) -> Vec<Part<'a>> {
    whole.report.sheets = sheets.iter().map(|(name, _)| name.clone()).collect();
    let part = |(name, text): (String, String)| {
        let sheet = Some(InForce::new(name, &whole.options.sheet, false));
        let report = ImportReport { sheet, ..whole.report.clone() };
        Part { text: text.into(), options: whole.options.clone(), report, notes: Vec::new() }
    };
    sheets.into_iter().map(part).collect()
}
