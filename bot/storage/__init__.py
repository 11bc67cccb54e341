"""SQLAlchemy tables and queries. Knows no game and no Discord."""
