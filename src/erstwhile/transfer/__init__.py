"""Files in and out. An import is written through the service; a restore writes rows straight to the store."""
