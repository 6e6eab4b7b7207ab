"""The games. Only `catalog` names them."""
