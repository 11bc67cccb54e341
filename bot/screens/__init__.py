"""Pure functions: a view in, Discord components out."""
