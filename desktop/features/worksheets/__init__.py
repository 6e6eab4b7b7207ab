"""Printing a puzzle set as a PDF with an answer key."""
