"""MicroPython's hardware modules in virtual time, for a builder's program and for the tests.

They have a real Pico's faults. All but `asyncio` also run on MicroPython itself.
"""
