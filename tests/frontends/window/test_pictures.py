import gc
import os
import tracemalloc

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from frontends.imagefiles import Frame, write_gif
from tests.support import ONE_MOVE, TWO_BALLS, run

NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": "nonesuch"}


@pytest.mark.parametrize(
    "gameid", [ONE_MOVE, TWO_BALLS, "blobs:oo/o.", "cloth:ultimate:7:8:4:1R223/31A2G/4S21B"]
)
def test_a_gif_runs_from_the_start_to_the_end_that_pngs_show(tmp_path, gameid):
    for name, options in (("start.png", []), ("end.PNG", ["--solve"]), ("all.gif", ["--solve"])):
        result = run(
            "show", "--gameid", gameid, *options, "--output", tmp_path / name, env=NO_DISPLAY
        )
        assert result.returncode == 0
        assert "pygame" not in result.stdout
    with Image.open(tmp_path / "all.gif") as gif:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]

    def distance(name, frame):
        with Image.open(tmp_path / name) as still:
            left = (frame.width - still.width) // 2
            board = frame.crop((left, 0, left + still.width, still.height - 8))
            return sum(ImageStat.Stat(ImageChops.difference(still, board)).mean)

    assert len(frames) > 2
    assert distance("start.png", frames[0]) < distance("end.PNG", frames[0])
    assert distance("end.PNG", frames[-1]) < distance("start.png", frames[-1])


def test_a_gif_keeps_each_frames_pixels_and_time(tmp_path):
    images = [Image.new("RGB", (9, 7), (200, 0, 0)) for _ in range(3)]
    for image in images[1:]:
        image.putpixel((4, 5), (0, 90, 255))
    write_gif(str(tmp_path / "a.gif"), map(Frame, images, (0.1, 0.2, 0.3)))
    with Image.open(tmp_path / "a.gif") as gif:
        seen = [
            (f.convert("RGB").tobytes(), f.info["duration"]) for f in ImageSequence.Iterator(gif)
        ]
    assert seen == [
        (image.tobytes(), ms) for image, ms in zip(images, (100, 200, 300), strict=True)
    ]


def test_another_kind_of_file_is_refused(tmp_path):
    result = run("show", "--gameid", ONE_MOVE, "--output", tmp_path / "a.jpg")
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])


def test_a_gif_holds_no_frame_that_it_has_written(tmp_path):
    def peak_bytes(count):
        noise = (Image.frombytes("P", (100, 100), os.urandom(10_000)) for _ in range(count))
        tracemalloc.start()
        try:
            write_gif(str(tmp_path / "a.gif"), (Frame(coloured(each), 0.1) for each in noise))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    def coloured(image):
        image.putpalette(bytes(range(256)) * 3)
        return image

    gc.disable()  # The command collects so seldom that a cycle lasts for thousands of frames.
    try:
        few, many = peak_bytes(20), peak_bytes(300)
    finally:
        gc.enable()
    assert many < few + 100_000
