"""How fair the referee is, on model-labelled answers. docs/referee.md has the figures."""
