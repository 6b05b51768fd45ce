"""Who the twelve courts are."""

from typing import NamedTuple

from art.courts import hair, headwear, props
from art.courts.fabrics import chevrons, harlequin, sprinkled, striped, toothed
from art.courts.faces import View
from art.courts.hair import jack_head, king_head, queen_head, veil
from art.courts.robes import Costume
from art.motifs import LILY, LOZENGE, QUATREFOIL, SPARK
from art.palette import BLUE, GOLD, GREEN, INK, NAVY, PALE_GOLD, RED, STEEL, WHITE, WINE


class Sitter(NamedTuple):
    head: str
    headwear: str
    prop: str
    costume: Costume
    faces_right: bool = False
    veil: str = ""
    sashed: bool = False


CAST = {
    "KS": Sitter(
        king_head(View.TURNED, hair.SILVER, hair.FORKED),
        headwear.pointed_crown(BLUE),
        props.sword(BLUE),
        Costume(
            BLUE, RED, sprinkled(NAVY, GOLD, LILY, 6), striped(RED, GOLD), harlequin(RED, GOLD, 4)
        ),
        faces_right=True,
    ),
    "QS": Sitter(
        queen_head(View.TURNED, hair.RAVEN),
        headwear.coronet(headwear.lily_crown(BLUE)),
        props.lily_sceptre(),
        Costume(
            BLUE, RED, sprinkled(BLUE, WHITE, SPARK, 5), chevrons(NAVY, GOLD), chevrons(RED, GOLD)
        ),
        veil=veil(RED, GOLD),
    ),
    "JS": Sitter(
        jack_head(View.PROFILE, hair.CHESTNUT, moustached=True),
        headwear.plumed_helm(STEEL, RED),
        props.halberd(),
        Costume(BLUE, RED, harlequin(NAVY, STEEL, 3), striped(BLUE, WHITE), striped(BLUE, GOLD, 5)),
        faces_right=True,
        sashed=True,
    ),
    "KH": Sitter(
        king_head(View.FRONT, hair.BLOND, hair.SQUARE),
        headwear.arched_crown(RED),
        props.sword(RED),
        Costume(
            RED,
            BLUE,
            sprinkled(RED, GOLD, QUATREFOIL, 5.5),
            harlequin(BLUE, GOLD),
            chevrons(BLUE, WHITE),
        ),
    ),
    "QH": Sitter(
        queen_head(View.TURNED, hair.BLOND),
        headwear.tiara(RED),
        props.rose(),
        Costume(
            RED,
            BLUE,
            sprinkled(RED, PALE_GOLD, QUATREFOIL, 5.2),
            striped(WHITE, RED),
            harlequin(WINE, GOLD, 4),
        ),
        faces_right=True,
        veil=veil(BLUE, GOLD),
    ),
    "JH": Sitter(
        jack_head(View.PROFILE, hair.BLOND),
        headwear.beret(RED, WHITE),
        props.laurel(),
        Costume(
            RED, BLUE, sprinkled(RED, GOLD, SPARK, 5), striped(BLUE, GOLD), chevrons(WHITE, RED)
        ),
    ),
    "KD": Sitter(
        king_head(View.PROFILE, hair.AUBURN, hair.POINTED),
        headwear.lily_crown(WINE),
        props.axe(),
        Costume(
            RED,
            NAVY,
            harlequin(WINE, GOLD, 3),
            chevrons(RED, WHITE),
            sprinkled(NAVY, GOLD, SPARK, 5),
        ),
    ),
    "QD": Sitter(
        queen_head(View.TURNED, hair.AUBURN, braided=True),
        headwear.coronet(headwear.pointed_crown(RED)),
        props.fan(),
        Costume(
            RED, NAVY, sprinkled(GOLD, WINE, LOZENGE), harlequin(RED, WHITE), striped(WINE, GOLD, 5)
        ),
        veil=veil(NAVY, WHITE),
    ),
    "JD": Sitter(
        jack_head(View.TURNED, hair.RAVEN),
        headwear.slashed_cap(RED, GOLD),
        props.pennant(),
        Costume(RED, NAVY, striped(RED, GOLD, 4), toothed(WHITE, NAVY), harlequin(WHITE, RED, 4)),
        faces_right=True,
        sashed=True,
    ),
    "KC": Sitter(
        king_head(View.TURNED, hair.CHESTNUT, hair.POINTED),
        headwear.flared_crown(GREEN),
        props.orb_sceptre(),
        Costume(
            GREEN,
            RED,
            sprinkled(GREEN, GOLD, QUATREFOIL, 5.5),
            chevrons(WINE, GOLD),
            striped(RED, GOLD, 4),
        ),
    ),
    "QC": Sitter(
        queen_head(View.FRONT, hair.CHESTNUT, braided=True),
        headwear.coronet(headwear.arched_crown(GREEN)),
        props.daisies(),
        Costume(
            GREEN,
            RED,
            sprinkled(GREEN, GOLD, LILY, 6),
            striped(WINE, WHITE, 2),
            harlequin(GOLD, GREEN, 4),
        ),
        veil=veil(WINE, GOLD),
    ),
    "JC": Sitter(
        jack_head(View.TURNED, hair.AUBURN),
        headwear.peaked_cap(GREEN, GOLD),
        props.arrow(),
        Costume(GREEN, RED, harlequin(GREEN, GOLD, 3), striped(RED, INK), chevrons(RED, GOLD)),
    ),
}
