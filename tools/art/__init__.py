"""The game's vector art, drawn in the part of SVG that pygame renders."""
