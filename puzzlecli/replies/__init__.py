"""Reading the answer out of a pupil's or a language model's reply. No move is ever played."""

from puzzlecli.replies.reader import read_reply
from puzzlecli.replies.reading import MAX_REPLY_CHARS, Reading

__all__ = ["MAX_REPLY_CHARS", "Reading", "read_reply"]
