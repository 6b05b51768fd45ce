"""The parts of build_app.py, which makes the game for people without Python."""
