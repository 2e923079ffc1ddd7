"""Files in and out: import, export and archives, all written through the service."""
