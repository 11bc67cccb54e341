"""What can go wrong with the database."""


class StorageError(Exception):
    """The database could not be read or written. Nothing was changed."""


class Conflict(Exception):
    """Someone else wrote first. Load again and retry."""
