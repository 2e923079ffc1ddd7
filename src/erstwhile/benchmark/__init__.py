"""The temporal benchmark: a story told to any deployment in three waves, and a sheet of questions about it."""
