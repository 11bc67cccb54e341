"""Lucky Dip, the smallest game that the bot can run. docs/adding-a-game.md walks through it."""
