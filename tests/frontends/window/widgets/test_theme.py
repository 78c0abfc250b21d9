import pytest

from frontends.window.widgets import theme


@pytest.mark.parametrize("text", ["", "\ufe0f", "\u034f"])
def test_text_with_no_width_draws_nothing(text):
    assert theme.lettering(text, 16, theme.INK).width == 0
    assert theme.paragraph(text, 16, theme.INK, 200).width == 0
