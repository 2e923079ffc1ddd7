// All that was ever stored under each key: versions and statements; and the changes, which are found by subject.
UNWIND $keys AS key
WITH collect([key,
  COLLECT { {{ seek_facts("f", ["recorded_at"], key="key") }} WITH f ORDER BY f.recorded_at RETURN {{ version("f") }} },
  COLLECT { {% call seek_statements("s", ["id"], fact="key") %}
    RETURN [{{ statement("s") }}, s.recorded_at, s.invalidated_at] AS row
  {% endcall %} }
]) AS pasts
RETURN pasts, COLLECT {
  UNWIND $keys AS key {{ seek_facts("f", ["recorded_at"], key="key") }}
  WITH DISTINCT f.subject AS subject
  CALL (subject) { {% call seek_changes("c", ["id"], subject="subject") %} AND c.fact IN $keys RETURN c{.*} AS change {% endcall %} }
  RETURN change
}
