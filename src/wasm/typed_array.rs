//! `#[serde(with = "typed_array")]` carries a `Vec` of numbers across as one copy of a typed array.

use serde::{Deserializer, Serializer};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::JsCast;

pub trait Element: Sized {
    type Array: JsCast + for<'a> From<&'a [Self]>;

    fn to_vec(array: &Self::Array) -> Vec<Self>;
}

macro_rules! elements {
    ($($element:ty => $array:ident),*) => {$(
        impl Element for $element {
            type Array = js_sys::$array;

            fn to_vec(array: &Self::Array) -> Vec<Self> {
                array.to_vec()
            }
        }
    )*};
}

elements!(u8 => Uint8Array, u32 => Uint32Array, f32 => Float32Array, f64 => Float64Array);

pub fn serialize<T: Element, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    preserve::serialize(&T::Array::from(values), serializer)
}

pub fn deserialize<'de, T: Element, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
    preserve::deserialize(deserializer).map(|array| T::to_vec(&array))
}
