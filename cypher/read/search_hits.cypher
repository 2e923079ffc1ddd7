// For each [initial, key, row], what a hit shows.
{{ planned_once() }}
RETURN COLLECT {
  UNWIND $wanted AS wanted
  WITH wanted[0] AS initial, wanted[1] AS key, wanted[2] AS id
  RETURN CASE initial
    WHEN 'E' THEN COLLECT { {{ seek("e", kinds.ENTITY.label, key="id") }} AND {{ known("e") }} RETURN {{ entity("e") }} }
    WHEN 'S' THEN COLLECT {
      {{ seek("p", kinds.PASSAGE.label, id="id") }}
      RETURN COLLECT { {{ seek("s", kinds.SOURCE.label, key="key") }} AND {{ known("s") }} RETURN [{{ source("s") }}, {{ passage("p") }}] }[0]
    }
    ELSE COLLECT {
      {{ seek_facts("f", ["recorded_at"], key="key") }} AND {{ known("f") }}
      RETURN [
        coalesce(COLLECT { {{ seek("q", kinds.STATEMENT.label, fact="key", id="id") }} AND {{ known("q") }} RETURN {{ words_of_source("q", "quote", "source") }} }[0], f.value),
        {{ evidence_date("key", "id") }}, {{ version("f") }}
      ]
    }
  END[0]
}
