"""The Tour: eighteen matches against computer players."""
