//! The grids of a file repeat the same few rows, so each is worked out only once.

use std::collections::HashMap;

const MAX_KEPT: usize = 4096;

pub struct KnownRows<'a, Row>(HashMap<&'a str, Row>);

impl<'a, Row: Clone> KnownRows<'a, Row> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    /// Calls `read` unless `text` is known to be a row.
    pub fn get(&mut self, text: &'a str, read: impl FnOnce() -> Option<Row>) -> Option<Row> {
        if let Some(row) = self.0.get(text) {
            return Some(row.clone());
        }
        let row = read()?;
        if self.0.len() < MAX_KEPT {
            self.0.insert(text, row.clone());
        }
        Some(row)
    }
}
