"""The screen game.

A flow is a generator that yields one screen after another, and so decides what comes next. The
stage shows those screens one at a time. Start reading at `evening.py`, the outermost flow.
"""
