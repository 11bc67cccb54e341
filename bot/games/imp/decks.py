"""The built-in cards, under the names that the bot has always had for them."""

from rules.imp.deck_files import MOST_DECOY_WORDS, decks, idiom, read

__all__ = ["MOST_DECOY_WORDS", "decks", "idiom", "read"]
