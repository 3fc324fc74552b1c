"""Instance-based learning on PostgreSQL."""
