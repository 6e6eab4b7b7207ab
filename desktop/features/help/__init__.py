"""The rules of each game, the page of keys, the example and the About box."""
