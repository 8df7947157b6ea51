"""The size limits.

A file that passes one is refused at once, before it can exhaust time or memory.
"""

FORMAT = 1  # the newest version of the file format that this release reads
FILE_BYTES = 5_000_000
NESTING = 50
YAML_NODES = 500_000
DICE = 100
SIDES = 10_000
ROLLED_PLACES = 1_000  # on one map, that are placed or joined to roads by rolling
FLOW_STEPS = 80
FLOW_ANSWERS = 12  # to one question
ITEMS = 10_000  # cards or figures in a pack
