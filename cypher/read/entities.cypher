// For each key that is on record, the entity that it finds: its own, or the one it is merged into.
UNWIND $keys AS key
{{ seek("own", "ErstwhileEntityVersion", key="key") }} AND {{ known("own") }}
RETURN collect([key, CASE WHEN own.root IS NULL THEN {{ entity("own") }} ELSE COLLECT {
  {{ seek("e", "ErstwhileEntityVersion", key="own.root") }} AND {{ known("e") }} RETURN {{ entity("e") }}
}[0] END])
