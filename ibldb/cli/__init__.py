"""The `ibldb` command. The library and NumPy load inside each command, so that `--help` waits for neither."""

from ibldb.cli.run import main

__all__ = ["main"]
