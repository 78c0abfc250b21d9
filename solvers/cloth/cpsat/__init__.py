"""Cloth by CP-SAT: the highest score with a proof, or else the best ending for a known win."""

from solvers.cloth.cpsat.search import by_cpsat

__all__ = ["by_cpsat"]
