"""Keeps every released name working. Only `bot/__init__.py` imports this package.

`aliases` is the table of where each name went, `wrappers` has those that the bot no longer uses,
and `importing` serves both. See docs/interface.md.
"""

from bot.compat.importing import install

__all__ = ["install"]
