"""One module for each command, which it calls `command`, and the options that they share."""

COMMANDS = (
    "generate",
    "solve",
    "validate",
    "analyze",
    "show",
    "play",
    "edit",
    "sandbox",
    "census",
    "schema",
    "completion",
)
