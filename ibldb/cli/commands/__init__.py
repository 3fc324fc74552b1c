"""The commands, as plain functions. Each is listed in `ibldb.cli.app`."""
