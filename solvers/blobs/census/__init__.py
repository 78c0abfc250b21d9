"""Can every valid picture of a grid be reached? proofs/census.md has the argument.

`by_bfs` reaches them all. `by_cores` runs `shards`, each of which lists cores (`listing`, or
`antichains` for a long grid), finds their witnesses (`witnesses`), checks them (`checking`) and
settles what is left (`fallback`).
"""
