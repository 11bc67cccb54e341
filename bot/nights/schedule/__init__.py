"""Nights that open by themselves, once or every week."""
