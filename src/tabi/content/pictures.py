"""A designer's picture, decoded and written again, so that nothing but its pixels reaches a player."""

import hashlib
import io
import warnings
from contextlib import suppress
from math import ceil, sqrt
from typing import TYPE_CHECKING, NamedTuple

from tabi.errors import TabiError
from tabi.words import msg

if TYPE_CHECKING:  # Pillow is slow to load, and most files have no pictures.
    from PIL.Image import Image

MAX_PIXELS = 65_000_000
MAX_DECODING_BYTES = 156_000_000
"""What a worker can spare for a picture that has to be held whole."""
MAX_PIXELS_IN_ALL = 400_000_000
WIDTH, HEIGHT = 960, 600
"""The shape of a scene, and enough for a printed card at 300 dots an inch."""
COPIED_WHOLE, STRIP = 2_000_000, 250_000
"""In pixels."""
MAX_KEPT_BYTES = 150 * 1024


class Developed(NamedTuple):
    jpeg: bytes
    colours_guessed: bool
    """Whether it was in CMYK with no usable profile to say what its inks look like."""


def picture_id(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _most_pixels(source: "Image") -> int:
    """An ordinary JPEG is shrunk as it is decoded. A PNG or a progressive JPEG is first held whole."""
    from PIL.JpegImagePlugin import get_sampling

    if source.format == "PNG":
        bytes_a_pixel = 6  # Four for the picture, and room for shrinking it.
    elif source.info.get("progressive"):
        bytes_a_pixel = {2: 3, 1: 4}.get(get_sampling(source), 2 * len(source.getbands()))  # Two a sample.
    else:
        return MAX_PIXELS
    return min(MAX_PIXELS, MAX_DECODING_BYTES // bytes_a_pixel)


def _too_many_pixels(most: int) -> TabiError:
    return TabiError(
        msg(
            "The limit for this kind of picture is {most} million pixels. Make it smaller.",
            most=most // 10**6,
        )
    )


def _manageable(source: "Image") -> "Image":
    """As grey, RGB or CMYK. A huge one is shrunk a strip at a time, since a whole copy takes 100 MB."""
    from PIL.Image import getmodebase, new

    def convert(part: "Image") -> "Image":
        if part.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip to white.
            part = part.convert("I").point(lambda value: value / 256)
        return part.convert(mode)

    mode = "CMYK" if source.mode == "CMYK" else "L" if getmodebase(source.mode) == "L" else "RGB"
    mode += "A" if source.has_transparency_data else ""
    width, height = source.size
    if width * height <= COPIED_WHOLE:
        return convert(source)
    by = ceil(sqrt(width * height / COPIED_WHOLE))
    small, rows = new(mode, (ceil(width / by), ceil(height / by))), by * ceil(STRIP / width / by)
    for top in range(0, height, rows):
        small.paste(convert(source.crop((0, top, width, min(top + rows, height)))).reduce(by), (0, top // by))
    return small


def _upright(source: "Image") -> "Image":
    """Pillow writes the EXIF data again when it turns a picture, so it is given only the orientation."""
    from PIL import ExifTags, ImageOps

    image = _manageable(source)
    image.info.clear()
    with suppress(Exception):  # Damaged EXIF data fails in many ways, and leaves the pixels usable.
        image.getexif()[ExifTags.Base.Orientation] = int(source.getexif().get(ExifTags.Base.Orientation, 1))
    source.close()
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _in_srgb(image: "Image", profile: bytes | None) -> "Image | None":
    """None if there is no profile, or it is damaged or meant for another kind of picture."""
    from PIL import ImageCms

    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            own, srgb = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, own, srgb, outputMode="RGB")
    return None


class Darkroom:
    """Develops the pictures of one zip. It counts their pixels, since decoding takes time for each."""

    def __init__(self) -> None:
        self.pixels = 0

    def develop(self, data: bytes) -> Developed:
        """The picture's middle, upright, in sRGB and on white, with none of the original's metadata."""
        from PIL import Image, ImageOps

        try:
            with warnings.catch_warnings(action="ignore"):
                source = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
                if (pixels := source.width * source.height) > (most := _most_pixels(source)):
                    raise _too_many_pixels(most)
                self._count(pixels)
                source.draft(None, (WIDTH, WIDTH))
                source.load()
                profile, image = source.info.get("icc_profile"), _upright(source)
                scale = min(1, image.width / WIDTH, image.height / HEIGHT)
                size = max(8, round(WIDTH * scale)), max(5, round(HEIGHT * scale))
                image = ImageOps.fit(image, size)
        except TabiError:
            raise
        except Image.DecompressionBombError:
            raise _too_many_pixels(MAX_PIXELS) from None
        except Exception:  # A damaged picture fails in many ways, anywhere inside Pillow.
            raise TabiError(msg("This is not a readable PNG or JPEG picture.")) from None
        opaque = image.convert(image.mode.removesuffix("A"))
        converted, flat = _in_srgb(opaque, profile), Image.new("RGB", size, "white")
        flat.paste(converted or opaque, mask=image.getchannel("A") if image.mode.endswith("A") else None)
        while True:
            flat.save(out := io.BytesIO(), "JPEG", quality=82, optimize=True)
            if out.tell() <= MAX_KEPT_BYTES:
                return Developed(out.getvalue(), image.mode == "CMYK" and not converted)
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
