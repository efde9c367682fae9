"""Firmware of the passbomb toy timer."""

__version__ = "2.0.0"
