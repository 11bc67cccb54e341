"""What the bot reads and writes, one module for each kind of data."""
