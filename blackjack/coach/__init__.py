"""Exact odds from the unseen cards, and advice built on them."""
