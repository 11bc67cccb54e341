"""Packs as files: reading CSV, xlsx and JSON, and writing them back."""
