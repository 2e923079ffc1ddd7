// The keys of the facts that ever had one of these links, or were on one of these timelines, or ended at these entities.
CALL () {
  UNWIND $links AS link {{ seek_facts("f", ["valid_until"], link="link") }} RETURN f.key AS key
  {% for side in ("subject", "object") %}
  UNION UNWIND ${{ side }}s AS line {{ seek_facts("f", ["valid_from", "key"], **{side: "line[1]", "predicate": "line[0]"}) }} RETURN f.key AS key
  UNION UNWIND $entities AS entity {{ seek_facts("f", ["valid_from", "key"], **{side: "entity"}) }} RETURN f.key AS key
  {% endfor %}
}
RETURN collect(key)
