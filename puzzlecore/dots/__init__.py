"""The sandbox's physics: powders, liquids and gases that move, and filters that stand still.

`plain` is the definition, a dot at a time. `world` is the same thing on bit planes, run by the
kernels in `sweep` for liquids alone, `form_step` for every form, and `black`. `painting` paints on
it, `counting` counts it, and `scene` and `layers` read and write it.
"""
