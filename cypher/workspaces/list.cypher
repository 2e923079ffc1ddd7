// Each workspace with its head, by name; or only those named.
MATCH (w:ErstwhileWorkspace) WHERE w.deleting IS NULL AND ($only IS NULL OR w.name IN $only)
WITH w ORDER BY w.name
RETURN collect([w.name, w.head])
