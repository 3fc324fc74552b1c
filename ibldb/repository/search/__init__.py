"""The SQL that finds neighbours."""
