"""Where the art, the sounds and the printed charts are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel has the assets inside the package; a clone has them beside it.
_ASSETS = (_PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent) / "assets"


def asset_path(name: str) -> Path:
    return _ASSETS / name
