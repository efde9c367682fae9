"""What the build guides show besides circuits: step pictures, sheets to print, shopping lists."""
