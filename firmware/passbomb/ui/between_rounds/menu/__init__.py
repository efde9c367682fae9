"""The menu that SELECT opens, with the settings in it."""
