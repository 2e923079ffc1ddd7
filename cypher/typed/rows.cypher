// For each source, a page of its members in order, each as [entity, ranks]. `backward` turns the order round.
// With `walk`, the source's index is in the order of the first sort, and is read only until the page is full.
// One subquery inside a CASE or before a [0] stops Neo4j from keeping any property it has read, so the usual shapes have none.
{% import "typed/fields.cypher" as fields %}
{% import "typed/members.cypher" as members %}
{% macro direction(descending) %}{{ "DESC" if descending != backward }}{% endmacro %}
{# Whether the row comes after the place [key, ranks], or before it. Nulls are last in both directions. #}
{% macro beyond(place, after) %}
  {% if sorts %} CASE {% endif %}
  {% for sort in sorts %}
    {% set own, theirs = "rank%d" % loop.index0, "%s[1][%d]" % (place, loop.index0) %}
    WHEN ({{ own }} IS NULL) <> ({{ theirs }} IS NULL) THEN {{ own if after else theirs }} IS NULL
    WHEN {{ own }} <> {{ theirs }} THEN {{ own }} {{ ">" if after != sort.descending else "<" }} {{ theirs }}
  {% endfor %}
  {{ "ELSE" if sorts }} key {{ ">" if after else "<" }} {{ place }}[0] {{ "END" if sorts }}
{% endmacro %}
{% set descending = sorts[0].descending if sorts else false %}
{% set indexed = {"types": ["type", "key"], "names": ["type", "term", "key"]}.get(way, ["predicate", way, "subject"]) %}
{% set first = sorts[0].path[0] if walk and way not in ("types", "names") %}
UNWIND $sources AS source
CALL (source) {
  {% if not walk %}
    {{ members.candidates(way, link) }}
  {% else %}
    {% if first %}
      {{ seek_facts("found", indexed[1:], predicate="source.predicate") }}
      AND {{ held("found", nullable=false) }} AND {{ fields.fits("found", first) }}
    {% else %}
      {{ seek("found", "ErstwhileEntityVersion", indexed[1:], type="source.type") }} AND found.root IS NULL
    {% endif %}
    AND found.{{ indexed[1] }} >= source.low AND {{ known("found") }}
    {% if way != "types" or (after if descending else before) %} AND found.{{ indexed[1] }} < source.high {% endif %}
    WITH found {{ index_order("found", indexed, descending != backward) }}
    WITH found, found.{{ indexed[-1] }} AS key {% if first %}, [found] AS {{ first.variable }} {% endif %}
  {% endif %}
  {{ members.filter(stages) }}
  {% if first %} WITH * WHERE {{ fields.wins("found", first, "$at", 0) }} {% endif %}
  {{ members.of_the_types(way, link) }}
  {{ members.read(reads, "$at") }}
  WITH key {{ ", found" if walk }}
  {% for sort in sorts %}, {{ fields.rank(sort.path, "key", "$at") if sort.path else "source.days[key]" }} AS rank{{ loop.index0 }} {% endfor %}
  WHERE {{ beyond("$after", true) if after else "true" }} AND {{ beyond("$before", false) if before else "true" }}
  {{ "AND key <> source.items[0]" if not_origin }}
  WITH * ORDER BY
  // The planner knows the index's last column by its latest alias. Given an earlier one, it would sort every row.
  {% if walk %} {% for name in ["workspace"] + indexed[:-1] %} found.{{ name }} {{ direction(descending) }}, {% endfor %} {% endif %}
  {% if walk and way == "types" %}
    {{ "rank0" if sorts else "key" }} {{ direction(descending) }}
  {% else %}
    {% for sort in sorts %} {% if not (walk and loop.first) %}
      rank{{ loop.index0 }} IS NULL {{ direction(false) }}, rank{{ loop.index0 }} {{ direction(sort.descending) }},
    {% endif %} {% endfor %}
    key {{ direction(false) }}
  {% endif %}
  LIMIT $limit
  WITH *, COLLECT { {{ fields.entity_row("own", "key") }} RETURN own } AS owns
  WITH *, COLLECT { {{ fields.entity_row("root", "owns[0].root") }} RETURN root } AS roots
  WITH *, coalesce(roots[0], owns[0]) AS member
  RETURN collect([{{ entity("member") }}, [{% for sort in sorts %}rank{{ loop.index0 }}{{ "," if not loop.last }}{% endfor %}]])[$skip..] AS rows
}
RETURN collect(rows)
