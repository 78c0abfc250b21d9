"""Fast code: cached numba kernels, their vectors, and integers as sets of bits."""
