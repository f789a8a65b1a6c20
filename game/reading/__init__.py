"""Typed text as words, and known names found among them. It knows no grammar."""
