"""This package finds what would make a plan of nvFuser's give a wrong result. `report` is the way in.

Each check yields a `Finding` for what is wrong, and an `Unaudited` for what it can't judge.

    local, rules             each op that doesn't communicate has its elements on its own rank
    buffers                  a collective's two buffers mean the same as flat memory
    assertions               nvFuser's own checks will hold as it posts a collective
    hosts, teams, replay     teams and roots bring each rank its block, and ranks post in one order
    timeline, memory, slices each slice is produced once, from the right slices, and read after it arrives
    boundary                 inputs and outputs are what was asked for
"""
