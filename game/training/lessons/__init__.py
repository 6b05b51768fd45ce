"""The course. Its lessons are the files in `assets/lessons`, which docs/lessons.md describes."""
