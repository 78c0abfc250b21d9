import sys
import unicodedata
from xml.etree import ElementTree

import pytest

from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid
from puzzlecore.words import printable, printable_line, printable_lines, quoted

ORDINARY = "\xa0\u202f\u3000\u200c\u200d\xad\u200e\u2060\ufe0f\U0001fae8\U0001faff\ue000"


def test_ordinary_characters_are_left_alone():
    name = f"a{ORDINARY}b"
    assert (printable(name), printable_line(name), printable_lines(name)) == (name, name, [name])


def test_a_quotation_in_a_message_hides_nothing():
    assert quoted("é\xa0\xad\u200d\ufe0f") == "'é\\xa0\\xad\\u200d\\ufe0f'"


def test_nothing_unsafe_is_left_of_any_character():
    shown = printable("".join(map(chr, range(sys.maxunicode + 1))))
    letters = shown[:70_000]
    assert not {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, letters))
    overrides = {"LRO", "RLO", "LRE", "RLE", "PDF", "LRI", "RLI", "FSI", "PDI"}
    assert not overrides & set(map(unicodedata.bidirectional, letters))
    assert ElementTree.fromstring(f"<a><![CDATA[{shown}]]></a>".encode()).text == shown


def test_line_breaks_are_kept_in_notes_and_are_spaces_in_names():
    text = "\na\r\n\r\n\tb\x1b\u2028c\rd \n"
    assert printable_lines(text) == ["a", "", "    b\\x1b", "c", "d"]
    assert printable_line(text) == "a b\\x1b c d"


@pytest.mark.parametrize("stray", "\ufe0f\u3164\u034f\ue000")
@pytest.mark.parametrize("gameid", ["3000{}299", "getitout:o{}.:R0", "blobs:o{}o/o.", "blo{}bs:o."])
def test_a_message_shows_a_stray_invisible_character(gameid, stray):
    with pytest.raises(InputError) as caught:
        read_gameid(gameid.format(stray))
    assert ascii(stray)[1:-1] in str(caught.value)
