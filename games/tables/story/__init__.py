"""The story: public events as timed sentences. It is told from public facts alone.

`grouping` groups events into scenes, `storyteller` times them, `beats` stores them, and `narration` words them.
`jobs`, `narrator` and `arc` give each heist a name, a voice and a place in the game.
"""
