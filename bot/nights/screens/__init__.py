"""What a game night shows. A night holds no secret, so these see all of it."""
