// Held by an open transaction, so that it is let go if its holder dies.
MATCH (s:ErstwhileSchema {name: 'erstwhile'}) SET s.held = true REMOVE s.held
RETURN s.version
