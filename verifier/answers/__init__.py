"""Verifying a text that a person or a chat model wrote: Markdown, with citation markers."""
