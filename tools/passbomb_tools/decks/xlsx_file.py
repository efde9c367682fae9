"""Names that 1.0.0 offered. The work is done in `workbook.py`."""

from passbomb_tools.decks.shown_cells import MAX_UNPACKED_MEGABYTES
from passbomb_tools.decks.workbook import sheets_of as xlsx_sheets

__all__ = ["MAX_UNPACKED_MEGABYTES", "xlsx_sheets"]
