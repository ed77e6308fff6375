"""Duel in a terminal."""
