"""People who go by what their screens show."""
