"""How long the commands that need no torch take."""

from measure import command_timer, show, take_turns

COMMANDS = [("fusion-harness", "--help"), ("fusion-harness", "topology", "v5p", "4x4x4")]

for argv, seconds in take_turns({argv: command_timer(*argv) for argv in COMMANDS}, 11).items():
    show(f"{' '.join(argv)}, against the limit", seconds, 0.3, 1)
