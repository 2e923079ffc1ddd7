// The next $limit assertions that a source still makes, in one place, and the position of the last.
{% call seek_statements("s", ["origin", "fact"], born, source="$source") %}
  AND {{ "s.fact > $after[1]" if born else past("s", "origin", "fact") }} AND s.words IS NOT NULL AND {{ known("s") }}
  WITH s {{ index_order("s", ["source", "fact"] if born else ["source", "origin", "fact"]) }} LIMIT $limit
  RETURN [max([{{ "''" if born else "s.origin" }}, s.fact]), collect({{ statement("s") }})]
{% endcall %}
