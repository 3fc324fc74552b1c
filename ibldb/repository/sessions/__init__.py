"""Connections at work: sessions, transactions, snapshots and locks. Nothing here knows the catalog."""
