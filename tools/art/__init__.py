"""The game's vector art, drawn in the part of SVG that pygame renders.

pygame silently drops `use`, `text`, `clipPath`, `mask`, `pattern` and filters, and a gradient needs
`gradientUnits="userSpaceOnUse"`. It is very slow on a `Z` that closes a path which is closed.
"""
