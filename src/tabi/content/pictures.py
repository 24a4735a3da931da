"""A designer's picture, decoded and written again, so that nothing but its pixels reaches a player."""

import hashlib
import io
import warnings

from tabi.errors import TabiError
from tabi.words import msg

MAX_PIXELS = 25_000_000
MAX_PIXELS_IN_ALL = 400_000_000
WIDTH, HEIGHT = 960, 600
"""The shape of a scene, and enough for a printed card at 300 dots an inch."""
MAX_KEPT_BYTES = 150 * 1024


def picture_id(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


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
                image = ImageOps.exif_transpose(source) or source
                if image.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip to white.
                    image = image.convert("I").point(lambda value: value / 256)
                scale = min(1, image.width / WIDTH, image.height / HEIGHT)
                size = max(8, round(WIDTH * scale)), max(5, round(HEIGHT * scale))
                image = ImageOps.fit(image.convert("RGBA" if image.has_transparency_data else "RGB"), size)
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
