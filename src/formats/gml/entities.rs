//! GML writes quotes and characters beyond ASCII as HTML does.

use std::borrow::Cow;

/// The names of the characters from U+00A0 on, which GML writes as entities.
const LATIN_1: &str = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr \
     deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave \
     Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH \
     Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig \
     agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml \
     eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

/// An ampersand that starts no entity stays as it is.
pub fn unescape(text: &str) -> Cow<'_, str> {
    let mut pieces = text.split('&');
    let mut plain = Cow::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let entity = piece.split_once(';').and_then(|(name, rest)| Some((character(name)?, rest)));
        let (character, rest) = entity.unwrap_or(('&', piece));
        plain.to_mut().push(character);
        plain.to_mut().push_str(rest);
    }
    plain
}

fn character(entity: &str) -> Option<char> {
    if let Some(code) = entity.strip_prefix('#') {
        return char::from_u32(
            code.strip_prefix('x').map_or_else(|| code.parse(), |hex| u32::from_str_radix(hex, 16)).ok()?,
        );
    }
    let latin = || char::from_u32(0xa0 + LATIN_1.split(' ').position(|name| name == entity)? as u32);
    quick_xml::escape::resolve_xml_entity(entity).map_or_else(latin, |text| text.chars().next())
}
