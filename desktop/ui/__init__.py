"""The theme, the language, speech, small widgets and drawing helpers."""
