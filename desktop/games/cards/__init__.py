"""How Cards looks and handles."""
