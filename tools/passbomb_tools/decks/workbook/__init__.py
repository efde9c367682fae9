"""The cells of a workbook, as they are shown. Each format has a library, and a file here."""
