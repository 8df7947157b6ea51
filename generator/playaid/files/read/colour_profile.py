"""The printer's ICC profile, which a pack may name for the press."""

import io
from pathlib import Path

from PIL import ImageCms

from playaid.errors import fault
from playaid.messages import shown

_NEWEST = 2  # PDF/X-1a predates version 4


def read_profile(path: Path, name: str) -> bytes:
    """The file's content, if a press file can be made with it. `name` is as the pack has it."""
    ask = "ask your printer for the CMYK profile of their press, an .icc or .icm file"
    try:
        content = path.read_bytes()
        profile = ImageCms.ImageCmsProfile(io.BytesIO(content))
        space = profile.profile.xcolor_space.strip()
        if space != "CMYK":
            raise fault(name, f"{shown(name)} is a profile for {space}, not for inks; {ask}")
        ImageCms.buildTransform(ImageCms.createProfile("sRGB"), profile, "RGB", "CMYK")
    except (OSError, ImageCms.PyCMSError):
        raise fault(name, f"cannot read {shown(name)} as an ICC profile; {ask}") from None
    if profile.profile.device_class != "prtr":
        raise fault(name, f"{shown(name)} is not the profile of a press; {ask}")
    if (version := int(profile.profile.version)) > _NEWEST:
        mend = f"ask your printer for the same profile in version {_NEWEST}"
        why = f"is an ICC profile of version {version}, which PDF/X-1a cannot hold"
        raise fault(name, f"{shown(name)} {why}; {mend}")
    return content
