"""What must hold whatever happens. Each check yields its breaches, in words."""
