// For each key, the versions recorded by $as_of that hold at $at, oldest first; or their number.
RETURN COLLECT {
  UNWIND $keys AS key
  RETURN {{ "COUNT" if count else "COLLECT" }} {
    {{ seek_facts("f", ["recorded_at"], key="key") }} AND f.recorded_at <= $as_of AND {{ held("f") }}
    {% if not count %}
      AND f.recorded_at > $after
    WITH f {{ index_order("f", ["key", "recorded_at"]) }} LIMIT $limit RETURN {{ version("f") }}
    {% endif %}
  }
}
