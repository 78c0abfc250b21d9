"""Challenges: scenes in which the player places pieces from a budget, to meet goals.

`rules` says what a challenge is and how cells are counted, `fields` reads and writes its JSON,
`run` plays a solution, and `campaign` lists the challenges that come with the program.

    start = open_scene("bridge").build()
    challenge = challenge_of(start)             # None for a scene that sets no task
    run = Run(start, challenge, pieces)         # `start` is left as it is, for the next try
    while not run.over:
        run.advance(4)                          # then draw run.world, and show run.counts
"""
