"""Games and history in SQLite or PostgreSQL."""
