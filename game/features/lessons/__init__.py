"""Courses of short lessons, each with pages to read and hands to play."""
