"""The games. Only `catalog` imports them."""
