"""Penguins on any board: how they are drawn, and how they are picked up and put down."""
