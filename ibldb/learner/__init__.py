"""The work behind a collection's methods, one workflow to a module."""
