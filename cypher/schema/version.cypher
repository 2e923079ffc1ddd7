// The store's format, and whether anyone has used it.
MERGE (s:ErstwhileSchema {name: 'erstwhile'}) ON CREATE SET s.version = 0
RETURN s.version, EXISTS { (:ErstwhileWorkspace) }
