"""One module for each command, which it calls `command`, and the options that they share."""

COMMANDS = (
    "generate",
    "solve",
    "validate",
    "analyze",
    "mark",
    "show",
    "play",
    "edit",
    "export",
    "sandbox",
    "census",
    "schema",
    "completion",
)
