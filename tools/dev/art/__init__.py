"""Makes the firmware's fonts and pictures. Run: python -m dev.art"""
