"""How each game looks and handles. Only `catalog` imports them."""
