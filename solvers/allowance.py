"""How much a process does in plain Python before loading a kernel would have been quicker."""


class AllowanceSpentError(Exception):
    """The caller should turn to the kernel, which gives the same answer."""


class Allowance:
    """Work that is shared by every search of one kind, so that a batch soon turns to the kernel."""

    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise AllowanceSpentError
