"""From arrays, frames and files to checked rows. `intake` is the way in, for instances and for queries.

1. `sources` makes a `table.Table` of the data, through `arrays`, `frames` or `files/`.
2. For a collection's first data, `inference/` finds the schema, given the columns' `roles`.
3. `feature_reader` and `role_reader` find their columns by `names`, and read them through `parsing/`.
4. `batches` joins the features with the targets, ids, weights and metadata that pass the `checks`.
"""
