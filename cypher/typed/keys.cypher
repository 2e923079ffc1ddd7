// The keys that pass a filter.
{% import "typed/members.cypher" as members %}
UNWIND $sources AS source
{{ members.candidates(way, none) }}
{{ members.filter(stages) }}
{{ members.of_the_types(way, none) }}
RETURN collect(key)
