"""The games. The rest of `core` reaches them only through `catalog`."""
