"""What can be set, and how the lines of `settings.txt` are understood."""
