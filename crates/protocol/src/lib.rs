//! What crosses a boundary: API bodies, worker messages and the export file.
