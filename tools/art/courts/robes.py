"""What the courts wear, in card coordinates. Every panel ends under the slanting belt."""

from itertools import pairwise
from typing import NamedTuple

from art.courts.fabrics import Fabric, beaded, ermine, pleated, striped, toothed
from art.geometry import Curve, Panel, stamp
from art.motifs import DOT, LOZENGE, rosette
from art.palette import GOLD, INK, OLD_GOLD, WHITE
from art.svg import fill, line, oval, placed, shape


class Costume(NamedTuple):
    main: str
    second: str
    coat: Fabric
    sleeve: Fabric
    front: Fabric


def _sewn(seams: tuple[str, ...], fabrics: tuple[Fabric, ...]) -> str:
    panels = (Panel.between(near, far) for near, far in pairwise(seams))
    return "".join(fabric(panel) for fabric, panel in zip(fabrics, panels, strict=True))


def _body(costume: Costume) -> str:
    """Shoulders and sleeves, for the rest of a garment to be laid over."""
    left = ("66 119 40 121 19 128 18 158", "68 119 56 128 46 142 47 163")
    left_trim = ("76 117 64 127 54 143 55 164", "122 104 120 130 120 150 120 174")
    right = ("148 104 150 130 150 150 150 179", "186 115 196 132 200 160 197 186")
    right_trim = ("194 117 205 134 208 160 205 188", "196 117 222 124 232 144 232 192")
    trim = beaded(GOLD, INK, 1.4)
    return _sewn(left + left_trim, (costume.sleeve, trim, costume.coat)) + _sewn(
        right + right_trim, (costume.coat, trim, costume.sleeve)
    )


def mantle(costume: Costume) -> str:
    seams = (
        "98 110 82 128 84 150 92 170",
        "114 106 100 128 102 150 108 172",
        "120 106 107 128 109 150 115 173",
        "148 106 161 128 159 156 151 179",
        "154 106 168 128 166 156 158 180",
        "170 110 186 128 182 160 174 183",
    )
    trim = toothed(GOLD, costume.main)
    chain = Curve.parse("100 116 96 160 170 166 169 116")
    links = "".join(stamp(DOT, chain.at(share), 3.4) for share in chain.spaced(7))
    studs = "".join(stamp(DOT, chain.at(share), 1.3) for share in chain.spaced(7))
    return (
        _body(costume)
        + _sewn(seams, (ermine(), trim, costume.front, trim, ermine()))
        + shape(links, GOLD, 0.8)
        + fill(studs, costume.main)
        + brooch(134, 152, 8, costume.main)
    )


def gown(costume: Costume) -> str:
    seams = (
        "98 112 98 136 106 154 112 173",
        "107 112 106 136 113 154 119 174",
        "161 112 162 138 153 160 145 178",
        "170 112 170 138 161 160 152 179",
    )
    trim = toothed(GOLD, costume.second)
    return _body(costume) + _sewn(seams, (trim, costume.front, trim))


def neckline(costume: Costume) -> str:
    seams = (
        "115 115 114 135 155 135 155 115",
        "108 113 106 145 163 145 162 113",
        "102 112 99 155 170 155 168 112",
    )
    lace, trim = pleated(WHITE, OLD_GOLD), beaded(costume.second, WHITE, 1.7)
    return _sewn(seams, (lace, trim)) + brooch(134.5, 143, 7, costume.main)


def doublet(costume: Costume, sashed: bool) -> str:
    seams = (
        "106 108 98 130 100 152 104 172",
        "113 106 106 130 108 152 112 173",
        "155 106 162 130 160 156 156 180",
        "162 108 170 130 168 156 164 181",
    )
    trim = toothed(GOLD, INK)
    garment = _body(costume) + _sewn(seams, (trim, costume.front, trim))
    if sashed:
        sash = Panel.between("84 115 100 146 128 166 160 181", "101 110 116 138 150 164 188 185")
        return (
            garment
            + striped(GOLD, INK, 1)(sash)
            + beaded(costume.second, WHITE, 2.2)(sash.strip(0.2, 0.8))
        )
    return garment + beaded(GOLD, INK)(
        Panel.between("130 120 130 140 130 160 130 176", "138 120 138 140 138 160 138 177")
    )


def ruff(costume: Costume) -> str:
    seams = (
        "122 109 126 117 144 117 149 107",
        "109 111 114 131 156 131 161 109",
        "103 111 108 141 162 141 167 110",
    )
    return _sewn(seams, (pleated(WHITE, INK), beaded(GOLD, costume.main, 1.6)))


def forearm(costume: Costume) -> str:
    sleeve = Panel.between("186 146 176 154 164 164 158 180", "200 160 198 170 194 178 192 186")
    cuff = Panel.between("188 141 192 148 198 155 205 158", "181 146 185 155 192 162 201 165")
    return striped(costume.second, GOLD, 3)(sleeve) + pleated(WHITE, INK)(cuff)


def belt(costume: Costume) -> str:
    band = Panel.between("18 152 89 163.3 161 174.7 232 186", "18 164 89 175.3 161 186.7 232 198")
    middle = band.strand(0.5)
    gems = "".join(stamp(LOZENGE, middle.at(i / 18), 4j * middle.heading(0)) for i in range(1, 18))
    return (
        shape(band.path, GOLD, 1.1)
        + shape(band.strip(0.18, 0.82).path, INK, 0.4)
        + fill(gems, GOLD)
        + brooch(125, 175, 11, costume.second)
    )


def brooch(x: float, y: float, radius: float, jewel: str) -> str:
    setting = shape(rosette(8, radius * 0.75, radius * 1.2), GOLD, 0.9)
    stone = shape(oval(0, 0, radius / 2), jewel, 0.8) + line(oval(0, 0, radius / 4), WHITE, 0.6)
    return placed(setting + stone, x, y)
