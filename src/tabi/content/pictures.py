"""A designer's picture, decoded and written again, so that nothing but its pixels reaches a player."""

import hashlib
import io
import warnings
from math import ceil, sqrt
from typing import TYPE_CHECKING

from tabi.errors import TabiError
from tabi.words import msg

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 25_000_000
MAX_PIXELS_IN_ALL = 400_000_000
WIDTH, HEIGHT = 960, 600
"""The shape of a scene, and enough for a printed card at 300 dots an inch."""
COPIED_WHOLE, STRIP = 4_000_000, 250_000
"""In pixels."""
MAX_KEPT_BYTES = 150 * 1024


def picture_id(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _in_colour(source: "Image") -> "Image":
    """As RGB or RGBA. A huge one is shrunk a strip at a time, since each whole copy of it takes 100 MB."""
    from PIL.Image import new

    def convert(part: "Image") -> "Image":
        if part.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip to white.
            part = part.convert("I").point(lambda value: value / 256)
        return part.convert(mode)

    source.load()
    mode, (width, height) = "RGBA" if source.has_transparency_data else "RGB", source.size
    if width * height <= COPIED_WHOLE:
        return convert(source)
    by = ceil(sqrt(width * height / COPIED_WHOLE))
    small, rows = new(mode, (ceil(width / by), ceil(height / by))), by * ceil(STRIP / width / by)
    for top in range(0, height, rows):
        small.paste(convert(source.crop((0, top, width, min(top + rows, height)))).reduce(by), (0, top // by))
    small.getexif().update(source.getexif())
    source.close()
    return small


class Darkroom:
    """Develops the pictures of one zip. It counts their pixels, since decoding takes time for each."""

    def __init__(self) -> None:
        self.pixels = 0

    def develop(self, data: bytes) -> bytes:
        """A JPEG of the picture's middle, upright and on white, with none of the original's metadata."""
        from PIL import Image, ImageOps  # Slow to load, and most files have no pictures.

        too_large = TabiError(
            msg("The limit for a picture is {most} million pixels.", most=MAX_PIXELS // 10**6)
        )
        try:
            with warnings.catch_warnings(action="ignore"):
                source = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
                if (pixels := source.width * source.height) > MAX_PIXELS:
                    raise too_large
                self._count(pixels)
                source.draft("RGB", (WIDTH, WIDTH))
                image = _in_colour(source)
                ImageOps.exif_transpose(image, in_place=True)
                scale = min(1, image.width / WIDTH, image.height / HEIGHT)
                size = max(8, round(WIDTH * scale)), max(5, round(HEIGHT * scale))
                image = ImageOps.fit(image, size)
        except TabiError:
            raise
        except Image.DecompressionBombError:
            raise too_large from None
        except Exception:  # A damaged picture fails in many ways, anywhere inside Pillow.
            raise TabiError(msg("This is not a readable PNG or JPEG picture.")) from None
        flat = Image.new("RGB", size, "white")
        flat.paste(image, mask=image if image.mode == "RGBA" else None)
        while True:
            flat.save(out := io.BytesIO(), "JPEG", quality=82, optimize=True)
            if out.tell() <= MAX_KEPT_BYTES:
                return out.getvalue()
            flat = flat.resize((flat.width * 4 // 5, flat.height * 4 // 5))

    def _count(self, pixels: int) -> None:
        self.pixels += pixels
        if self.pixels > MAX_PIXELS_IN_ALL:
            raise TabiError(
                msg(
                    "The limit for all pictures together is {most} million pixels.",
                    most=MAX_PIXELS_IN_ALL // 10**6,
                )
            )
