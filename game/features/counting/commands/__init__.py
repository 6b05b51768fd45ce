"""The `indices` and `plan` commands."""
