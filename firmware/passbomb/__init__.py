"""Firmware of the passbomb toy timer."""

__version__ = "1.2.0"
