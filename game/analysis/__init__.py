"""The background process that asks `odds`, and the grades of past rounds."""
