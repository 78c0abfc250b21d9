"""Removing what bears on no answer: reasoning, Markdown, LaTeX, HTML and echoed GameIDs."""

import re
import unicodedata

from puzzlecore.words import INVISIBLE

TIMES = "\N{MULTIPLICATION SIGN}"

_PLAIN_SIGNS = {
    **dict.fromkeys("\u2018\u2019", "'"),
    **dict.fromkeys("\u201c\u201d\u00ab\u00bb\u300c\u300d", '"'),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212\u2022\u25e6\u25aa", "-"),
    **dict.fromkeys("\u27a1\u2b95\u21d2\u27f6\u27f9\u2794\u279c\u21e8\U0001f449", "\u2192"),
    **dict.fromkeys("\u2b05\u21d0\u27f5\u21e6\U0001f448", "\u2190"),
    **dict.fromkeys("\u2b06\u21d1\u21e7\U0001f446", "\u2191"),
    **dict.fromkeys("\u2b07\u21d3\u21e9\U0001f447", "\u2193"),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\u2705\u2714\u2713\U0001f389", " "),
    "\u2715": TIMES,
    "\u2716": TIMES,
    "\u20e3": ".",  # Ends a keycap, which numbers a list.
    "\u3001": ",",
    "\u3002": ".",
}
_RAISED_DIGITS = re.compile("[\u2070\u00b9\u00b2\u00b3\u2074-\u2079]+")
_THINK = re.compile(r"[<\[](/?)(?:think(?:ing)?|thought|reasoning|scratchpad)[>\]]", re.I)

_LATEX_SIGNS = {
    **dict.fromkeys(["rightarrow", "longrightarrow", "to", "implies", "mapsto"], "\u2192"),
    **dict.fromkeys(["leftarrow", "gets"], "\u2190"),
    **dict.fromkeys(["times", "cdot"], TIMES),
    **dict.fromkeys(["dots", "ldots", "cdots"], "..."),
    **dict.fromkeys(["lor", "vee"], " or "),
    **dict.fromkeys(["\\", "newline"], "\n"),
    "uparrow": "\u2191",
    "downarrow": "\u2193",
    "item": "\n- ",
}
_LATEX = re.compile(
    r"\\(?:begin\{(?:array|tabular)\}\{[lcr| ]*+\}|(?:begin|end|[hv]space|color)\{[\w*.]*+\}"
    r"|([A-Za-z]++|.))"
)
_HTML_BREAK = re.compile(r"<br ?/?>|</(?:p|li|div)>", re.I)
_HTML = re.compile(r"</?(?:[biup]|em|strong|code|kbd|pre|li|[ou]l|div|span|s)>|<\|\w{1,30}\|>")
_STRUCK = re.compile(r"~~[^~\n]++~~")
_STAR_BULLET = re.compile(r"^( *+)\* ", re.M)
_STAR_TIMES = re.compile(r"(?<=[A-Za-z)])(?:\*| \* )(?=\d)|(?<=\d)(?:\*| \* )(?=[A-Za-z])")
_FENCE_LINE = re.compile(r"```(?![udlr]+\n)[a-z]*+(?=\n)")
_ORNAMENTS = re.compile(r"""[*`$"{}_'](?<![A-Za-z]'(?=[A-Za-z]))""")
_GAMEID = re.compile(r"(?<!\S)[a-z]++:(?=[^\s/]*+/)(?=\S*?[:.a-z])\S++")
_SPACES = re.compile(r"[ \t]{2,}|\t")
_QUOTE_OR_HEADING = re.compile(r"^(?:> (?=[\w(\[-])|#++ )", re.M)


def plain_characters(text: str) -> str:
    """The text with one kind of line break, dash, quote and arrow, and no full-width forms."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    text = _RAISED_DIGITS.sub(r"^\g<0>", re.sub(INVISIBLE, "", text))
    # Each by itself, since normalising a whole text can take quadratic time.
    return text.translate({ord(char): _plain(char) for char in set(text) if not char.isascii()})


def _plain(char: str) -> str:
    if "\u2460" <= char <= "\u2473":  # A number in a circle is a list's, never a count.
        return f" {ord(char) - 0x245F}. "
    form = unicodedata.normalize("NFKC", char)
    return _PLAIN_SIGNS.get(char, form if form.isascii() else char)


def without_reasoning(text: str) -> str:
    """What is outside <think>. One left open runs to the end; one never opened, from the start."""
    kept: list[str] = []
    start, depth = 0, 0
    for tag in _THINK.finditer(text):
        if not tag[1]:
            if not depth:
                kept.append(text[start : tag.start()])
            depth = 1
        else:
            if not depth:
                kept.clear()
            start, depth = tag.end(), 0
    return "\n".join(kept if depth else [*kept, text[start:]])


def undecorated(text: str) -> str:
    if "\\" in text:
        text = _LATEX.sub(_latex_sign, text)
    if "<" in text:
        text = _HTML.sub("", _HTML_BREAK.sub("\n", text))
    if "&" in text:
        text = text.replace("&gt;", ">").replace("&nbsp;", " ").replace("&", " ")
    if "~" in text:
        text = _STRUCK.sub("", text).replace("~", " ")
    if "*" in text:
        text = _STAR_TIMES.sub(TIMES, _STAR_BULLET.sub(r"\1- ", text))
    if "```" in text:
        text = _FENCE_LINE.sub("", text)
    text = _ORNAMENTS.sub("", text)
    if "/" in text:
        text = _GAMEID.sub("GameID", text)
    if ">" in text or "#" in text:
        text = _QUOTE_OR_HEADING.sub("", text)
    return _SPACES.sub(" ", text) if "  " in text or "\t" in text else text


def _latex_sign(command: re.Match[str]) -> str:
    name = command[1] or ""
    return _LATEX_SIGNS.get(name.lower(), " ")
