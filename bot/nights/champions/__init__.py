"""Past champions, and the role that passes from one to the next."""
