"""Six lessons on the open table. They read its analysis and never change it."""
