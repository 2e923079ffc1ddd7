// The steps that are finished, and how far each other has got.
RETURN COLLECT { MATCH (m:ErstwhileMigration) WHERE m.progress IS NULL RETURN m.name },
       COLLECT { MATCH (m:ErstwhileMigration) WHERE m.progress IS NOT NULL RETURN [m.name, m.progress] }
