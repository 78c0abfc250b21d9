"""Writing PNG and GIF files."""

import gc
from collections.abc import Iterable
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from puzzlecore.running.files import replacing

GIF_COLOURS = 256


class Frame(NamedTuple):
    image: Image.Image
    seconds: float


def write_png(path: str, image: Image.Image) -> None:
    with replacing(path) as file:
        image.save(file, "PNG")


def write_gif(path: str, frames: Iterable[Frame]) -> None:
    """Stream frames of one size: RGB, or all with one palette. Pillow's `save` keeps them all."""
    with replacing(path) as file:
        previous = None
        for image, seconds in frames:
            if previous is None:
                file.writelines(GifImagePlugin.getheader(_indexed(image), info={"loop": 0})[0])
                box = (0, 0, *image.size)
            else:
                box = ImageChops.difference(image, previous).getbbox() or (0, 0, 1, 1)
            patch = _indexed(image.crop(box))
            options = {
                "duration": round(1000 * seconds),
                "disposal": 1,
                "include_color_table": True,
            }
            encoded = GifImagePlugin.getdata(patch, box[:2], **options)
            file.writelines(encoded)
            # Pillow keeps the list on a class that it makes for each call. A class is a cycle, so
            # only a collection frees it, and the command seldom has one.
            encoded.clear()
            gc.collect(0)
            previous = image
        file.write(b";")


def _indexed(image: Image.Image) -> Image.Image:
    """The commonest colours are kept as they are, so that flat areas do not flicker."""
    if image.mode == "P":
        return image
    counts = sorted(image.getcolors(image.width * image.height) or [], reverse=True)
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for _, colour in counts[:GIF_COLOURS] for part in colour])  # type: ignore[attr-defined]
    return image.quantize(palette=palette, dither=Image.Dither.NONE)
