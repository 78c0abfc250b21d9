"""The sandbox's physics: liquids that fall and flow, and filters that stand still.

`plain` is the definition, a dot at a time. `world` is the same thing on bit planes, run by the
kernels in `motion` and `cells`. `painting` paints on it, and `scene` and `layers` read
and write it.
"""
