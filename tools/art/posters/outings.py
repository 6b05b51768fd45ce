"""The posters of a cruise, a courtyard and a fair."""

from random import Random

from art import scenery
from art.geometry import Curve
from art.motifs import DOT, LEAF, star, wheel
from art.paint import WHITE, box, disc, down, ellipse, glow, path, stroke
from art.posters.props import night_stars, spikes, symmetric
from art.scenery import AQUA, BRICK, COBALT, PINK, PLASTER, SAFFRON, SUNSHINE
from art.svg import oval, placed


def cruise() -> str:
    glass, shade = "#1668b8", "#cfe2f4"
    art = box(0, 0, 240, 240, down(0, 170, "#d82c98", "#ff78b4", "#ffd9a0"))
    art += path(spikes(128, 112, 190, 44, 18), "#fff0b0", opacity=0.2)
    art += disc(128, 112, 62, down(50, 150, "#fff6b0", SUNSHINE))
    art += box(0, 164, 240, 76, down(164, 240, "#3fe0dc", "#0c9cd0"))
    art += scenery.bunting("20 124 50 116 100 100 144 74", 10, 7, (AQUA, WHITE, "#b01878"))
    # The funnel and the water slide, then the decks from the top down.
    art += path("M136 104L144 72H168L166 104Z", "#b01878") + path("M142 80H167.5l-.5 8H140Z", WHITE)
    art += path("M144 72l1-4h24l-1 4Z", "#34205c")
    slide = "M198 118V86Q198 80 190 82C172 88 178 98 198 96S214 108 186 112"
    art += stroke(slide, "#0c7c9c", 6) + stroke(slide, AQUA, 3.6)
    for left, right, top in ((94, 178, 100), (74, 200, 112), (56, 212, 124)):
        art += path(f"M{left} {top + 13}l10-13H{right}v13Z", WHITE)
        art += stroke(f"M{left + 2} {top + 11.5}H{right}", shade, 1.4)
        panes = "".join(f"M{x} {top + 3}h6v5h-6Z" for x in range(left + 22, right - 6, 8))
        art += path(f"{panes}M{left + 4} {top + 8}l4-5h11v5Z", glass)
    art += path(
        "M14 128Q60 138 110 137H222L216 176H48Q36 148 14 128Z", down(140, 176, WHITE, shade)
    )
    art += path("M42 163Q90 150 130 162T219 156L216 176H48Z", "#b01878")
    art += stroke("M43 161Q90 148 130 160T218 154", SUNSHINE, 2.4)
    art += path("".join(oval(x, 146, 2.1) for x in range(48, 214, 9)), glass)
    art += "".join(box(x, 133, 14, 5, "#ff8a2c", 2.5) for x in range(104, 200, 20))
    art += path(f"M30 178q8-12 18-4{'q7-5 14 0' * 13}q-90 10-200 4Z", WHITE)
    art += stroke("M16 192h34M70 198h44M150 190h50M92 218h40M20 228h30", WHITE, 1.6, opacity=0.6)
    art += ellipse(0, 240, 70, 20, "#ffe9a8") + placed(scenery.flamingo(), 26, 234, 0.68)
    art += ellipse(186, 218, 25, 11, None, edge=SUNSHINE, width=9)
    art += ellipse(186, 218, 25, 11, None, edge=PINK, width=9, dash="1 18.6")
    glints = ((36, 76, 9), (214, 44, 7), (66, 34, 6))
    return art + "".join(path(spikes(x, y, r, r / 4, 4), WHITE) for x, y, r in glints)


def spanish() -> str:
    source = Random(3)
    art = box(0, 0, 240, 240, down(0, 180, "#e8b878", "#fae6bc"))
    art += scenery.tiles(0, 240, 4, 20) + stroke("M0 3H240M0 25H240", COBALT, 2)
    art += box(56, 38, 128, 82, COBALT, edge=SAFFRON, width=2)
    art += symmetric(placed(path(star(8, 5, 8), PLASTER) + disc(0, 0, 2.4, SAFFRON), 68, 50))
    art += scenery.tiles(0, 240, 146, 16) + scenery.tiles(0, 240, 162, 16)
    art += stroke("M0 145H240", COBALT, 2)
    sky = down(-42, 70, "#1c58b8", "#6cb0e8", "#ffe0a8")
    art += placed(scenery.horseshoe_arch(42, 80, sky), 120, 100)
    # A bell tower and cypresses, beyond the arch.
    art += path("M128 180V98h3V86h3l4-10 4 10h3v12h3V180ZM86 180V140l22-9 20 9v40Z", "#d08c50")
    art += path("M135 98v-6q3-5 6 0v6ZM132 116v-9h4v9ZM140 116v-9h4v9Z", "#6c3418")
    art += path("M90 180Q88 130 97 106Q106 130 104 180Z", "#1a5630")
    column = box(77, 130, 8, 50, "#fffaf0", edge="#c8a878", width=0.6)
    art += symmetric(column + path("M72 124H88L85 133H76Z", SAFFRON))
    art += symmetric(stroke("M28 26V42", "#3a2210", 1.2) + placed(scenery.lantern(), 28, 58, 1.2))
    # The paving, the fountain and the trees.
    art += box(0, 178, 240, 62, down(178, 240, "#d0703c", "#8c3c1c"))
    joints = "".join(f"M{120 + 20 * n} 178L{120 + 42 * n} 240" for n in range(-6, 7))
    art += stroke(f"{joints}M0 187H240M0 200H240M0 218H240", "#f0b880", 0.8, opacity=0.5)
    art += path("M62 202v14q58 28 116 0v-14Z", COBALT)
    art += ellipse(120, 202, 58, 14, PLASTER) + ellipse(120, 202, 51, 10.5, "#3cb0d0")
    for n in range(-3, 4):
        art += path(spikes(120 + 16 * n, 223 - n * n * 0.8, 4.6, 2.4, 8), SAFFRON)
    art += path(
        "M94 160H146Q142 172 124 174V196l7 6H109l7-6V174Q98 172 94 160Z",
        "#fffaf0",
        edge=BRICK,
        width=0.6,
    )
    art += symmetric(stroke("M120 159V134M120 159Q117 128 107 140Q102 148 101 158", WHITE, 1.5))
    art += symmetric(stroke("M94 162Q86 172 86 200", "#d8f0ff", 1.3, dash="5 3"))
    return art + "".join(placed(scenery.orange_tree(source), x, 196, 1.9) for x in (30, 210))


def free_bet() -> str:
    art = box(0, 0, 240, 240, down(0, 190, "#120a3c", "#41209c", "#d0509c"))
    art += night_stars(7, 40, 120) + glow(84, 116, 100, "#ffb45c", 0.35)
    for x, y, size, colour in (
        (198, 76, 1, "#ffd86a"),
        (160, 36, 0.7, "#62e0d8"),
        (34, 26, 0.6, "#ff6f8e"),
    ):
        burst = path(wheel(LEAF, 12, 5, 7) + wheel(DOT, 12, 23, 1.5, 15), colour)
        art += placed(glow(0, 0, 34, colour, 0.35) + burst, x, y, size)
    art += placed(scenery.big_wheel(), 76, 117, 0.95)
    art += box(0, 188, 240, 52, down(188, 240, "#3a1868", "#140930"))
    art += path("M156 188H190L226 240H96Z", down(188, 240, ("#ffd86a", 0.7), ("#ffd86a", 0.05)))
    art += placed(scenery.big_top(), 173, 190, 1.16)
    art += placed(scenery.big_top("#1c9c9c"), 16, 200, 0.5)
    cord = Curve.parse("0 206 60 226 170 230 240 204")
    art += stroke(cord.path, "#0b0720", 1.2)
    return art + scenery.fairy_lights([cord.at(share) + 3j for share in cord.spaced(17)], 3)
