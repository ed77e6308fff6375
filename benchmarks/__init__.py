"""Measurements, on loopback and bounded in time. `make bench` runs them."""
