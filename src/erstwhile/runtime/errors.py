class StartupError(Exception):
    """Erstwhile cannot start. The message names the cause and is fit to show as it is."""
