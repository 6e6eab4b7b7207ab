"""How Cards is drawn, and how its moves are made on the board."""
