"""A server's own cards."""
