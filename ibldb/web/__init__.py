"""`ibldb serve`: the HTTP API and the review page, on the public API alone."""
