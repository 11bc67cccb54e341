"""The commands that belong to no game, and the router that sends each click to its handler."""
