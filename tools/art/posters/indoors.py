"""The posters of rooms seen from within."""

from itertools import pairwise
from random import Random

from art.paint import (
    IVORY,
    box,
    disc,
    down,
    ellipse,
    glow,
    outward,
    path,
    stroke,
)
from art.posters.props import (
    BRASS,
    CLARET,
    CLUB,
    DIAMOND,
    GOLD,
    GOLD_PALE,
    HEART,
    INK,
    NAVY,
    SPADE,
    arch,
    bearing,
    chip_pile,
    outline,
    pine,
    small_card,
    symmetric,
)
from art.scenery import doubled_print, film_strip, peg, safelight
from art.svg import placed


def house() -> str:
    art = box(0, 0, 240, 240, down(0, 190, "#123d2b", "#24704a"))
    art += "".join(box(x, 0, 8, 160, "#062616", opacity=0.16) for x in range(4, 240, 16))
    art += box(0, 152, 240, 88, "#4a2a17") + box(0, 149, 240, 5, "#7c4a28")
    art += "".join(box(x, 162, 38, 60, None, edge="#301a0d", width=1.5) for x in range(5, 240, 48))
    # A moonlit window and a bookcase.
    art += path(arch(178, 40, 52, 98), "#0d2836", edge="#7c4a28", width=4)
    art += path("M216 62a9 9 0 1 0 7 15a10 10 0 0 1-7-15Z", "#f6e9bd")
    art += pine(191, 131, 0.7, "#1b4c4a") + pine(217, 132, 0.55, "#1b4c4a")
    art += stroke("M204 40V138M178 92H230", "#7c4a28", 2) + box(173, 137, 62, 5, "#955c33")
    art += box(8, 44, 54, 108, "#2a170c", edge="#7c4a28", width=4)
    source = Random(4)
    for shelf in (78, 113, 148):
        for x in range(12, 57, 7):
            tall = source.randint(18, 27)
            spine = source.choice(("#a4442f", "#d2a24a", "#2f7554", "#dfd0a6", "#35586b"))
            art += box(x, shelf - tall, 5.5, tall, spine)
            art += box(x, shelf - tall + 4, 5.5, 1.2, "#2a170c")
        art += box(8, shelf, 54, 3, "#7c4a28")
    # The lamp, and the table in its light.
    art += glow(120, 78, 120, "#ffd27a", 0.6)
    art += path("M86 76H154L214 196H26Z", down(76, 200, ("#ffe2a0", 0.55), ("#ffe2a0", 0.06)))
    art += stroke("M120 0V36", "#1c1208", 2)
    art += box(114, 30, 12, 10, BRASS, 2)
    art += disc(120, 77, 10, "#fffbe6")
    art += path("M80 76C82 50 100 38 120 38S158 50 160 76Z", down(38, 76, "#d9822b", "#ffd772"))
    art += symmetric(stroke("M117 39Q98 48 95 75M119 39Q111 52 111 75", "#a85d1e", 1))
    art += box(77, 73, 86, 5, "#8c5a1e", 2.5)
    art += ellipse(120, 212, 124, 40, "#2c170b") + ellipse(120, 204, 120, 35, "#82502a")
    art += ellipse(120, 202, 107, 28, outward(120, 200, 110, "#5fb56e", "#23804f", "#145c3a"))
    hand = ((CLUB, INK), (DIAMOND, CLARET), (SPADE, INK), (HEART, CLARET), (SPADE, INK))
    art += ellipse(120, 213, 40, 6, "#0c3d24", opacity=0.35)
    for i, card in enumerate(hand):
        art += placed(small_card(*card), *bearing(120, 262, 52, (i - 2) * 11), 1.1, (i - 2) * 15)
    return art + chip_pile(54, 205, 4, "#c2333b") + chip_pile(186, 205, 3, "#e6ba48")


def european() -> str:
    gilt, stone, shade = "#dcb45c", "#f1e7cf", "#cdbd9a"
    art = box(0, 0, 240, 240, down(0, 190, stone, "#dccda9"))
    sky = down(20, 190, "#0f1c44", "#2c4a8c")
    art += path(arch(56, 18, 128, 172), sky, edge=gilt, width=4)
    art += stroke(arch(49, 11, 142, 180), shade, 1.5)
    # The town beyond the terrace.
    town = "M58 188V160H74V150H90V160H102V152Q104 136 119 134V126H121V134Q136 136 138 152V160"
    art += path(town + "H152V146L159 136 166 146V162H182V188Z", "#16275a")
    art += "".join(path(arch(x, 163, 4, 8), "#ffd98a") for x in (66, 80, 106, 118, 130, 157, 171))
    art += stroke("M58 176H182", shade, 2)
    art += stroke("".join(f"M{x} 177V188" for x in range(62, 182, 6)), shade, 1.6)
    side = path(arch(-22, 70, 48, 120), sky, edge=gilt, width=3)
    side += stroke("M2 70V190M0 116H26M0 152H26", gilt, 1)
    side += disc(13, 36, 12, NAVY, edge=gilt, width=2) + placed(path(DIAMOND, gilt), 13, 36, 0.65)
    side += box(33, 74, 16, 112, "#fbf5e4") + stroke("M37 80V180M41 80V180M45 80V180", shade, 1)
    side += path("M29 66H53L49 78H33Z", gilt) + box(30, 182, 22, 8, gilt)
    side += path("M58 84Q58 40 96 25Q92 90 64 128Q72 160 70 189H58Z", "#27478f")
    side += stroke("M84 36Q80 90 62 124M72 50Q70 90 60 120", "#16275a", 1.3)
    art += symmetric(side + stroke("M58 130L66 127", gilt, 3))
    # A chequered floor.
    art += box(0, 190, 240, 50, "#e9ddc0")
    rows = (190, 196, 204, 214, 226, 240)
    for row, (far, near) in enumerate(pairwise(rows)):
        a, b = (far - 150) * 0.42, (near - 150) * 0.42
        for i in range(-8 + row % 2, 8, 2):
            corners = [
                (120 + i * a, far),
                (120 + (i + 1) * a, far),
                (120 + (i + 1) * b, near),
                (120 + i * b, near),
            ]
            art += path(outline(corners), "#1f3670")
    art += box(0, 190, 240, 50, down(190, 240, ("#121f47", 0), ("#121f47", 0.75)))
    # The chandelier.
    art += glow(120, 82, 66, "#ffe6a8", 0.6) + stroke("M120 18V112", gilt, 2)
    arms = ""
    for reach, y in ((40, 86), (22, 91), (24, 60), (11, 63)):
        x = 120 - reach
        arms += stroke(f"M120 {y + 6}C{120 - reach * 0.4} {y + 22} {x} {y + 18} {x} {y}", gilt, 1.8)
        arms += stroke(f"M{x - 3.5} {y}h7", gilt, 2) + box(x - 1.2, y - 9, 2.4, 8, IVORY)
        arms += glow(x, y - 12, 9, "#fff3c4", 0.9) + ellipse(x, y - 12, 1.7, 3, "#fffbe6")
        arms += placed(path(DIAMOND, "#e8f0ff"), x + 2, y + 19, 0.32)
    art += symmetric(arms)
    art += ellipse(120, 97, 5, 8, gilt)
    art += ellipse(120, 66, 3.5, 6, gilt)
    art += disc(120, 42, 3, gilt)
    return art + placed(path(DIAMOND, "#e8f0ff"), 120, 117, 0.6)


def exposure() -> str:
    dark, steel = "#170808", "#d9c4bc"
    art = box(0, 0, 240, 240, down(0, 190, "#1c0808", "#4a0f0c", "#2a0a09"))
    art += glow(120, 50, 170, "#ff3a1c", 0.75)
    art += path("M104 24H136L226 190H14Z", down(24, 190, ("#ff7a48", 0.45), ("#ff7a48", 0)))
    art += placed(safelight(), 120, 20, 1.1)
    # Prints and negatives dry on a line.
    art += stroke("M0 56Q120 72 240 56", steel, 1.2)
    for x, y, frames, turn in ((13, 58, 6, 1), (227, 58, 5, -1)):
        art += placed(film_strip(frames) + peg(), x, y, 1, turn)
    art += placed(doubled_print(SPADE, "#1c1416") + peg(), 70, 63, 1.85, 5)
    art += placed(doubled_print(HEART, "#c8281c") + peg(), 170, 63, 1.85, -5)
    # The bench, with a tray, a bottle and the camera.
    art += box(0, 176, 240, 64, down(176, 240, "#5c1c14", dark)) + box(0, 175, 240, 2, "#b8482c")
    art += path("M20 198H82L90 226H8Z", "#8c2416", edge=steel, width=2)
    art += path("M31 203H70L74 221H25Z", "#f8dcc8")
    art += placed(path(CLUB, dark, opacity=0.45), 50, 212, 0.7)
    art += placed(film_strip(4), 104, 222, 0.9, -96)
    art += path("M196 216V184q0-7 8-9v-7h10v7q8 2 8 9v32Z", "#2a0d08", edge="#b8482c")
    art += box(196, 190, 26, 17, "#f0c8ac") + box(202, 163, 14, 6, steel, 1)
    return art + placed(_camera(dark, steel), 12, 0, 0.9)


def _camera(dark: str, steel: str) -> str:
    art = ellipse(120, 208, 56, 6, dark, opacity=0.7)
    chrome = down(126, 162, "#ffffff", steel, "#8c7672")
    art += box(80, 137, 13, 8, steel, 2) + box(148, 139, 11, 6, steel, 2)
    art += path("M101 145L109 128H131L139 145Z", chrome, edge=dark)
    art += box(72, 143, 96, 64, chrome, 7, edge=dark) + box(72, 157, 96, 42, "#1d1718")
    art += box(113, 133, 14, 8, dark, 2) + disc(156, 150, 3, "#ffb45c")
    art += disc(120, 174, 28, steel, edge=dark, width=1.5) + disc(120, 174, 24, dark)
    art += disc(120, 174, 18, outward(124, 180, 22, "#f0562c", "#58140f", dark), edge="#8c7672")
    return art + disc(120, 174, 7, dark) + stroke("M107 171Q109 163 117 161", IVORY, 2.4)


def your_own() -> str:
    chalk = "#fbe9cc"
    art = box(0, 0, 240, 240, down(0, 240, "#b8683c", "#8d4526"))
    art += stroke(
        "".join(f"M{i} 0V240M0 {i}H240" for i in range(0, 241, 20)), chalk, 0.6, opacity=0.2
    )
    # A table half drawn and half built.
    art += path("M120 56H24V72A96 96 0 0 0 120 168Z", chalk, opacity=0.1)
    art += stroke("M120 56H24V72A96 96 0 0 0 120 168", chalk, 2)
    art += stroke("M120 66H35V72A85 85 0 0 0 120 157", chalk, 1.1, dash="4 4")
    art += path("M120 60H220V76A96 96 0 0 1 120 172Z", "#3c1b0e", opacity=0.35)
    art += path("M120 56H216V72A96 96 0 0 1 120 168Z", "#4a2814")
    art += path(
        "M120 66H205V72A85 85 0 0 1 120 157Z",
        outward(130, 90, 90, "#2f9463", "#14603e"),
        edge=GOLD,
        width=1.2,
    )
    art += stroke("M120 122A56 56 0 0 0 172 86", GOLD_PALE, 1.2)
    art += stroke("M120 122A56 56 0 0 1 68 86", chalk, 1.1, dash="4 4")
    art += "".join(
        disc(*bearing(120, 72, 68, turn), 8, None, edge=chalk, width=1.2)
        for turn in (118, 158, 202, 242)
    )
    art += disc(*bearing(120, 72, 68, 158), 6.5, "#c2333b", edge=IVORY, width=2, dash="1.5 4")
    art += box(93, 76, 22, 31, None, 2, edge=chalk, width=1.2)
    art += placed(stroke(HEART, chalk, 2), 104, 92, 0.55)
    art += placed(small_card(SPADE, INK), 137, 108)
    art += stroke(
        "M24 36H216M24 30V42M216 30V42M30 33L24 36 30 39M210 33L216 36 210 39", chalk, 1.1
    )
    art += stroke("M120 18V186", chalk, 1, dash="9 4 1 4")
    # Felt swatches and a pencil.
    for i, cloth in enumerate(("#1c2f5e", "#12707a", "#e6ba48", "#a51d3a")):
        art += placed(
            box(-9, -60, 18, 68, cloth, 7, edge=chalk, width=1.5), 32, 220, 1, -8 + 25 * i
        )
    art += disc(32, 220, 3, GOLD_PALE)
    pencil = box(14, -2, 96, 10, "#3c1b0e", opacity=0.3)
    pencil += path("M0 0L16-5V5Z", "#f3d9ac")
    pencil += path("M0 0L6-2V2Z", INK)
    pencil += box(16, -5, 80, 10, GOLD)
    pencil += box(16, 1.5, 80, 3.5, "#c4922e")
    pencil += box(102, -5, 10, 10, "#e9a08a", 3)
    pencil += box(95, -5, 10, 10, chalk)
    return art + placed(pencil, 121, 170, 1, 29)
