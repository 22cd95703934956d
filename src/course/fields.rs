//! A TOML table that is read in parts. Serde's own `flatten` and `tag` would lose the line numbers.

use std::ops::Range;

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::format::{Table, Text};
use super::source::{Result, Source};

#[derive(Clone)]
pub struct Fields<'a> {
    pub file: &'a Source,
    /// Where a missing field is reported.
    pub head: Range<usize>,
    table: DeTable<'a>,
}

impl<'a> Fields<'a> {
    pub fn parse(file: &'a Source) -> Result<Self> {
        let table = DeTable::parse(&file.text).map_err(|error| file.locate(&error))?;
        Ok(Self { file, head: table.span(), table: table.into_inner() })
    }

    pub fn has(&self, name: &str) -> bool {
        self.table.contains_key(name)
    }

    /// Moves the named fields to a table of their own.
    pub fn take(&mut self, names: &[&str]) -> Self {
        let table = names.iter().filter_map(|name| self.table.remove_entry(*name)).collect();
        Self { file: self.file, head: self.head.clone(), table }
    }

    /// Each field, which must be a table.
    pub fn tables(self) -> Result<Table<Self>> {
        let file = self.file;
        let tables = self.table.into_iter().map(|(name, value)| match value.into_inner() {
            DeValue::Table(table) => {
                Ok((Text::new(name.span(), name.to_string()), Self { file, head: name.span(), table }))
            }
            _ => Err(file.place(&name).error(format!("`{name}` must be a table"))),
        });
        tables.collect()
    }

    /// These fields, with those of `other` in the place of any of the same name.
    pub fn under(mut self, other: Self) -> Self {
        self.table.extend(other.table);
        Self { head: other.head, ..self }
    }

    /// Moves the fields into one named `tag`, which is how serde reads a variant of an enum.
    pub fn tagged(self, tag: Text) -> Self {
        let name = Spanned::new(tag.span(), tag.into_inner().into());
        let content = Spanned::new(self.head.clone(), DeValue::Table(self.table));
        Self { table: DeTable::from_iter([(name, content)]), ..self }
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T> {
        let value = Spanned::new(self.head, DeValue::Table(self.table));
        T::deserialize(value.into_deserializer()).map_err(|error| self.file.locate(&error))
    }
}
