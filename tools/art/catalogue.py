"""Every drawing, by its file name under assets/."""

from art import chips, free_token, rooms, tour
from art.back import card_back
from art.badges import badges
from art.cards import RANKS, card_face
from art.icon import icon
from art.icons import icons, spark
from art.logo import logo
from art.medals import medals
from art.posters import posters
from art.rooms import ornaments
from art.suits import SUITS
from art.trophies import trophy
from game.play.rooms import PRIZE_ROOMS, ROOMS


def drawings() -> dict[str, str]:
    files = {f"cards/{rank}{suit}.svg": card_face(rank, suit) for suit in SUITS for rank in RANKS}
    sets = {f"chips/{room}": design for room, design in chips.ROOM_SETS.items()}
    for folder, design in {"chips": chips.USUAL, **sets}.items():
        for name, chip in chips.CHIPS.items():
            files[f"{folder}/{name}.svg"] = chips.top_view(chip, design)
            files[f"{folder}/{name}-stacked.svg"] = chips.stacked_view(chip, design)
    files |= {f"rooms/{name}/trophy.svg": trophy(ROOMS[name]) for name in PRIZE_ROOMS}
    for name, room in ROOMS.items():
        files[f"rooms/{name}/scene.svg"] = rooms.scene(room)
        files[f"rooms/{name}/sketch.svg"] = rooms.sketch(room)
        files[f"rooms/{name}/scene-felt.svg"] = rooms.felt(room)
        files[f"rooms/{name}/sketch-felt.svg"] = rooms.sketch_of_felt(room)
        files[f"rooms/{name}/swatch.svg"] = ornaments.swatch(room)
        files[f"rooms/{name}/back.svg"] = card_back(room)
        files[f"rooms/{name}/crest.svg"] = ornaments.crest(room)
        files[f"rooms/{name}/circle.svg"] = ornaments.betting_circle(room)
        files[f"rooms/{name}/banner.svg"] = ornaments.banner(room, is_golden=False)
        files[f"rooms/{name}/banner-win.svg"] = ornaments.banner(room, is_golden=True)
    files |= {f"posters/{name}.svg": poster for name, poster in posters().items()}
    files |= {f"icons/{name}.svg": drawing for name, drawing in icons().items()}
    files |= {f"badges/{name}.svg": drawing for name, drawing in badges().items()}
    files |= {f"medals/{name}.svg": drawing for name, drawing in medals().items()}
    return files | {
        "chips/token.svg": free_token.top_view(),
        "chips/token-stacked.svg": free_token.stacked_view(),
        "tour.svg": tour.country(),
        "star.svg": tour.star(is_earned=True),
        "star-empty.svg": tour.star(is_earned=False),
        "cup.svg": tour.cup(),
        "spark.svg": spark(),
        "glow.svg": ornaments.glow(),
        "rays.svg": ornaments.rays(),
        "logo.svg": logo(),
        "icon.svg": icon(),
    }
