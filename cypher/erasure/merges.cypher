// Each entity that was ever merged, with what its key then found.
{{ seek("e", "ErstwhileEntityVersion", ["key"]) }} AND e.root IS NOT NULL
RETURN collect(DISTINCT [e.key, e.root])
