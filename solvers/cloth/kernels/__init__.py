"""Cloth's compiled code, in which `planes` and `groups` are the rules.

The searches are `beam` (with `children` and `evaluation`), `repair` (with `openings`) and `proof`.
"""
