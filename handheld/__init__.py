"""The Pocket PC. Its command line is public; its Python names are not."""

__version__ = "1.2.0"
