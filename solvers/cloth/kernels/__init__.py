"""Cloth's compiled code."""
