// The types that entities have, the commonest first.
{{ seek("e", "ErstwhileEntityVersion", ["type", "key"]) }} AND {{ known("e") }} AND e.root IS NULL
WITH e.type AS type, count(*) AS entities ORDER BY entities DESC, type
RETURN collect(type)
