"""An Analysis -> tables, a workbook, a report or a script; and the project file, both ways."""
