"""Draw the cards, chips, rooms, posters and icons into assets/."""

import argparse
from pathlib import Path

from art.catalogue import drawings

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--sheet", type=Path, metavar="FILE.png", help="also render a contact sheet (needs pygame)"
    )
    sheet: Path | None = parser.parse_args().sheet
    for name, drawing in drawings().items():
        file = ASSETS / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(drawing, encoding="utf-8", newline="\n")
    if sheet:
        # Imported here so that drawing needs no pygame.
        from art.sheet import save_contact_sheet

        save_contact_sheet(ASSETS, sheet)


if __name__ == "__main__":
    main()
