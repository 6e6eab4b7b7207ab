"""How each game looks and handles. Only `catalog` names them."""
