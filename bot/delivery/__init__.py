"""Gets screens to Discord: replies, repaints and pings."""
