"""Everything that is built on the core, a folder each. `catalogue` lists them."""
