"""The menu. Its code is in the heap only while it is open."""
