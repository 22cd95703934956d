//! Long lists of numbers, which reach a page as one typed array.

use serde::{Serialize, Serializer};
use tsify::Tsify;

#[derive(Clone, Debug, Default, PartialEq, Tsify)]
pub struct Series(#[tsify(type = "Float64Array")] pub Vec<f64>);

impl Series {
    pub fn push(&mut self, value: f64) {
        self.0.push(value);
    }
}

impl FromIterator<f64> for Series {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl Serialize for Series {
    #[cfg(all(feature = "web", target_arch = "wasm32"))]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&js_sys::Float64Array::from(self.0.as_slice()), to)
    }

    #[cfg(not(all(feature = "web", target_arch = "wasm32")))]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(to)
    }
}
