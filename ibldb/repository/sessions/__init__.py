"""Connections at work: sessions, transactions, snapshots and locks."""
