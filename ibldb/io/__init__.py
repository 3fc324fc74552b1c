"""From arrays, frames and files to checked rows, and from rows back to files. `intake` is the way in.

1. `sources` makes a `table.Table` of the data, through `arrays`, `frames`, `keyed` or, for a file, `reading`.
   Each format has a module (`delimited`, `jsonl`, `parquet`, `xlsx`, `arff`, `libsvm`) over `storage` and `text`.
   `header` finds where the data starts, and `totals` which rows are none.
2. For a collection's first data, `inference` finds the schema, from the columns' `roles` and each one's `profile`.
3. `feature_reader` and `role_reader` find their columns by `names`. `value_reader` reads the values, in the table's
   `dialect`, which chooses among the `spellings` of numbers and dates.
4. `batches` joins the features with the targets, ids, weights and metadata that pass the `checks`.

`filters` and `operands` read a `where`, and `writing` writes files. A cell is what a file or a frame holds at one row
and column, before it is read as a value.
"""
