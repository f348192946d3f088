"""One image: from a file or a PIL image, to pixels, to a network's input."""

import os
import re
import sys
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import numpy as np
import torch
from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError
from torch import Tensor

from metaicl.errors import InputError, require_extra

ImageLike = str | os.PathLike[str] | IO[bytes] | Image.Image

# Named, since Pillow hands some of its other formats to outside programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "BMP", "GIF", "TIFF", "PPM")
_HEIC = re.compile(rb"....ftyp(he[iv][cxms]|m[is]f1)", re.DOTALL)
_WIDE_COLOUR = re.compile(r"(RGB[AX]?;16)([BLN])")
_OTHER_BYTE = {"B": "L", "L": "B", "N": "B" if sys.byteorder == "little" else "L"}
_LOADING = threading.Lock()  # A PIL image reads its file at first use, and threads may share one.


@dataclass(frozen=True)
class Shape:
    channels: int
    size: int


def decode(image: ImageLike, shape: Shape) -> Tensor:
    """[channels, size, size] bytes, not cropped."""
    # Convert first: Pillow resizes 1-bit and palette images by nearest neighbour only.
    whole = read_image(image, "L" if shape.channels == 1 else "RGB")
    resized = whole.resize((shape.size, shape.size), Image.Resampling.LANCZOS)
    return torch.from_numpy(np.atleast_3d(np.array(resized))).permute(2, 0, 1)


def read_image(image: ImageLike, mode: str = "RGB", enough: int | None = None) -> Image.Image:
    """Upright, and on white where transparent.

    A large JPEG is decoded at a half, a quarter or an eighth if each side then has `enough` pixels.
    """
    try:
        if isinstance(image, Image.Image):
            with _LOADING:
                image = ImageOps.exif_transpose(image)  # a copy
            return _converted(image, mode)
        with Path(image).open("rb") if isinstance(image, str | os.PathLike) else image as file:
            opened = _opened(file)
            if enough:
                opened.draft(None, (enough, enough))
            return _converted(opened, mode)
    except InputError:
        raise
    except UnidentifiedImageError:
        raise InputError(f"not a readable image; use {', '.join(_FORMATS)} or HEIC") from None
    except Exception as error:  # each decoder has its own ways to fail on a damaged file
        cause = str(getattr(error, "strerror", None) or error).strip()
        raise InputError(f"not a readable image ({cause})") from None


def starts_like_image(file: Path) -> bool:
    try:
        with Image.open(file, formats=_FORMATS):
            return True
    except Exception:
        return False


def as_inputs(pixels: Tensor) -> Tensor:
    """White becomes 0, so that blank paper looks like a convolution's padding."""
    return 1 - pixels / 255


def _opened(file: IO[bytes]) -> Image.Image:
    try:
        return _with_whole_colours(Image.open(file, formats=_FORMATS), file)
    except UnidentifiedImageError:
        file.seek(0)
        if not _HEIC.match(file.read(12)):
            raise
    require_extra("heic", "a HEIC photo")
    from pillow_heif import HeifImageFile  # Its plugin would change Pillow for the whole process.

    file.seek(0)
    return HeifImageFile(file)  # type: ignore[no-untyped-call]


def _with_whole_colours(image: ImageFile.ImageFile, file: IO[bytes]) -> Image.Image:
    """Pillow keeps the high bytes of 16-bit colour. Told the other order, it gives the low."""
    if [tile.args for tile in image.tile] == ["LA;16B"]:  # its four bytes pass for four bands
        image.tile = [image.tile[0]._replace(args="RGBA")]
        return _refilled(image, np.asarray(image).view(">u2")[..., [0, 0, 0, 1]])
    tiles = [(t, (t.args,) if isinstance(t.args, str) else t.args or ("",)) for t in image.tile]
    if not tiles or not (wide := _WIDE_COLOUR.fullmatch(str(tiles[0][1][0]))):
        return image
    high = np.asarray(image).astype(np.uint16)
    low = Image.open(file, formats=_FORMATS)
    low.tile = [t._replace(args=(wide[1] + _OTHER_BYTE[wide[2]], *args[1:])) for t, args in tiles]
    return _refilled(image, high << 8 | np.asarray(low))


def _refilled(image: Image.Image, values: np.ndarray) -> Image.Image:
    """Alpha is scaled by itself, since it may fill all 16 bits where the colours do not."""
    parts = [_in_8_bits(part) for part in np.split(values, [3], axis=2)]
    image.frombytes(np.concatenate(parts, axis=2).tobytes())
    return image


def _in_8_bits(values: np.ndarray) -> np.ndarray:
    """Cameras put 10, 12 or 14 bits in 16 without saying so. The brightest value tells which."""
    bits = next(bits for bits in (8, 10, 12, 14, 16) if values.max(initial=0) < 2**bits)
    return np.asarray(values >> (bits - 8), np.uint8)


def _converted(image: Image.Image, mode: str) -> Image.Image:
    if 0 in image.size:
        raise ValueError("it has no pixels")
    image = ImageOps.exif_transpose(image)
    if image.mode == "F" or (image.mode == "I" and not 2**8 <= np.asarray(image).max() < 2**16):
        raise ValueError("its 32-bit pixels do not say which value is white; save it with 8 bits")
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip and not scale
        image = Image.fromarray(_in_8_bits(np.asarray(image).clip(min=0)))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert(mode)
