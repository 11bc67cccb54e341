"""The unchanged bot inside SimCord, a simulated Discord."""
