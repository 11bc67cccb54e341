"""Slash commands and clicks: parse, ask the table service, answer."""
