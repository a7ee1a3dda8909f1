//! The attributes that networkx writes after an edge, such as `{'weight': np.float64(3.0), 'kind': 'a, b'}`.

/// Each key with its value, or `None` if the dictionary is cut short.
pub fn entries(cell: &str) -> Option<impl Iterator<Item = (&str, &str)>> {
    let inside = cell.strip_prefix('{')?.strip_suffix('}')?;
    let (mut quote, mut depth, mut is_escaped) = (None, 0i32, false);
    let ends_entry = move |c: char| {
        match (quote, c) {
            _ if std::mem::take(&mut is_escaped) => {}
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) => quote = Some(open).filter(|&open| open != c),
            (None, '\'' | '"') => quote = Some(c),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth -= 1,
            (None, _) => return c == ',' && depth == 0,
        }
        false
    };
    let entry = |entry| {
        let (key, value) = str::split_once(entry, "':").or_else(|| str::split_once(entry, "\":"))?;
        let call = value.trim().strip_suffix(')').and_then(|call| call.split_once('('));
        let value = call
            .filter(|(name, _)| !name.is_empty() && !name.starts_with(['\'', '"']))
            .map_or(value, |(_, argument)| argument);
        Some((unquoted(key), unquoted(value)))
    };
    Some(inside.split(ends_entry).filter_map(entry))
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['\'', '"'])
}
