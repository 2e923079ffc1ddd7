"""The text of a PDF, a Word file, a page, a note or an email."""
