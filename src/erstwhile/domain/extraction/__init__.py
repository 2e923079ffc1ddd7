"""What a reader of a document is told, what it may say, and what a reviewer should doubt."""
