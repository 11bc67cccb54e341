"""Gets screens to Discord: replies, the table, private panels, pings and DMs."""
