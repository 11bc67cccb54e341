"""What the games' pictures share. A phone shows one at about a third of its size."""
