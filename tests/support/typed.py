"""Models, and the typed endpoint."""


def apply(sdl):
    return {"modelApply": {"sdl": sdl}}


def typed(type, *keys):
    return [{"entityUpsert": {"key": key, "type": type}} for key in keys]
