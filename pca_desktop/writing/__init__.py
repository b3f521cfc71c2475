"""Results -> a table file, a workbook, a report or a script."""
