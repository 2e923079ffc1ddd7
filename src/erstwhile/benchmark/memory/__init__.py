"""The memory benchmark: long conversations as sources, and questions whose evidence is marked."""
