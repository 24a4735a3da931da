"""A designer's files, made in memory."""

import io
import zipfile

from PIL import Image

from tabi.content import to_csv

SHEET = (
    "deck,city,name,points,icons,requires,reward,picture\n"
    "tokyo,tokyo,Night Bus,2,,,,bus.png\nkyoto,kyoto,Moss Garden,3,,,,\n"
)


def as_csv(rows):
    return to_csv(list({column: 0 for row in rows for column in row}), rows)


def picture(colour="red", size=(64, 40), kind="PNG", mode="RGB", **more):
    Image.new(mode, size, colour).save(out := io.BytesIO(), kind, **more)
    return out.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(out := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()
