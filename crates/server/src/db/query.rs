use rusqlite::{Connection, OptionalExtension, Params, Row};

use crate::error::Result;

/// The shapes of query that the server uses, each through the cache of prepared statements.
pub trait Query {
    /// Returns the number of rows changed.
    fn run(&self, sql: &str, params: impl Params) -> Result<usize>;

    fn first<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Option<T>>;

    /// For a query that always has a row.
    fn one<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<T> {
        Ok(self.first(sql, params, read)?.ok_or(rusqlite::Error::QueryReturnedNoRows)?)
    }

    fn all<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Vec<T>>;

    /// The first rows, until their `bytes` columns add up to a page.
    fn page<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Vec<T>>;
}

const PAGE_BYTES: u64 = 256 << 10;

type Read<T> = fn(&Row<'_>) -> rusqlite::Result<T>;

impl Query for Connection {
    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.prepare_cached(sql)?.execute(params)?)
    }

    fn first<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Option<T>> {
        Ok(self.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    fn all<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Vec<T>> {
        Ok(self.prepare_cached(sql)?.query_map(params, read)?.collect::<Result<_, _>>()?)
    }

    fn page<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Vec<T>> {
        let mut statement = self.prepare_cached(sql)?;
        let bytes_column = statement.column_index("bytes")?;
        let (mut rows, mut page, mut bytes) = (statement.query(params)?, Vec::new(), 0);
        while bytes < PAGE_BYTES
            && let Some(row) = rows.next()?
        {
            bytes += row.get::<_, u64>(bytes_column)?;
            page.push(read(row)?);
        }
        Ok(page)
    }
}

/// Declares the type of one table's integer key.
macro_rules! row_key {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(i64);

        impl rusqlite::ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl rusqlite::types::FromSql for $name {
            fn column_result(value: rusqlite::types::ValueRef<'_>) -> rusqlite::types::FromSqlResult<Self> {
                value.as_i64().map(Self)
            }
        }
    };
}
pub(crate) use row_key;
