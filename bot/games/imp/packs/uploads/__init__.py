"""From a file or a pasted list, through its preview, to a pack."""
