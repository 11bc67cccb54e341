"""The screens and parts that all games share: a view in, Discord components out."""
