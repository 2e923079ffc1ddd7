// How many index entries each source covers, up to $limit.
{% import "typed/members.cypher" as members %}
RETURN COLLECT {
  UNWIND $sources AS source
  RETURN CASE source.way
  {% for way in ways %} WHEN '{{ way }}' THEN COUNT { {{ members.entries(way) }} RETURN item LIMIT $limit } {% endfor %}
  END
}
