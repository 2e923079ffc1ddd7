// For each source, the groups of its members at each of $points, as [point's place, values, size, totals].
// In a `series`, an entity is looked at once for each run of points over which none of its facts starts or ends, or
// at every point if the filter reads more than its `own` fields. Runs are totalled first, then spread over their points.
{% import "typed/fields.cypher" as fields %}
{% import "typed/members.cypher" as members %}
{% set at = "at" if series else "$at" %}
{% macro limbs_of(field) %}{{ 2 if field.kind == "Int" else LIMBS }}{% endmacro %}
UNWIND $sources AS source
CALL (source) {
  {{ members.sweep(way, swept) if swept else members.candidates(way, link) }}
  {{ "WITH * WHERE key <> source.items[0]" if not_origin }}
  {% if series %}
    {{ members.of_the_types(way, link) }}
    WITH key {% for field in own %},
      {% if field.origin == "name" %} {{ fields.names("key", 0) }} {% else %} COLLECT {
        {{ fields.holding("f", field, "key", "$at", 0) }} {{ fields.latest_first("f", field) }}
        RETURN f{.valid_from, .valid_until, {{ fields.properties(field) }}}
      } {% endif %} AS all_{{ field.variable }}
    {% endfor %}
    WITH *, {% if series == "runs" %} COLLECT {
      UNWIND [$at[0], $at[1]] {% for field in own %} + [f IN all_{{ field.variable }} | f.valid_from] + [f IN all_{{ field.variable }} | f.valid_until] {% endfor %} AS bound
      WITH bound WHERE $at[0] <= bound <= $at[1]
      // No stride holds two points, so the first point from `bound` on is that of its stride, or the next.
      WITH bound, $places[(bound - $at[0]) / $stride] AS place
      RETURN DISTINCT CASE WHEN $points[place] < bound THEN place + 1 ELSE place END AS cut ORDER BY cut
    } {% else %} range(0, size($points)) {% endif %} AS cuts
    UNWIND range(1, size(cuts) - 1) AS run
    WITH *, cuts[run - 1] AS first, cuts[run] AS next, [$points[cuts[run - 1]], $points[cuts[run - 1]] + 1] AS at
    {{ members.filter(stages, at, series) }}
  {% else %}
    {{ members.filter(stages) }}
    {{ members.of_the_types(way, link) }}
  {% endif %}
  {{ members.read(reads, at, series) }}
  WITH {{ "first, next" if series else "0 AS first, 1 AS next" }}
  {% for field in by %}, [x IN {{ fields.values(field, "key", at, 0) }} | {{ fields.identity("x", field) }}][0] AS by{{ loop.index0 }} {% endfor %}
  {% for field in numbers %}, {{ field.variable }}[0].term AS term{{ loop.index0 }},
    [x IN {{ field.variable }} | {% if field.kind == "Int" %} [0, x.value] {% else %} CASE WHEN {{ fields.is_int("x") }} THEN [0, x.value] ELSE x.limbs END {% endif %}][0] AS limbs{{ loop.index0 }}
  {% endfor %}
  WITH first, next, {% for field in by %} by{{ loop.index0 }}, {% endfor %} count(*) AS size
  {% for field in numbers %} {% set term, limbs = "term%d" % loop.index0, "limbs%d" % loop.index0 %},
    [count({{ term }}), min({{ term }}), max({{ term }}), collect(CASE WHEN {{ limbs }} IS NULL THEN {{ term }} END)
    {% for limb in range(limbs_of(field) | int) %}, sum({{ limbs }}[{{ limb }}]) {% endfor %}] AS totals{{ loop.index0 }}
  {% endfor %}
  {% for field in by %} {% if field.kind == "entity" %}
    WITH *, {{ fields.is_of("by%d" % loop.index0, field.allowed, 0) }} AS fits{{ loop.index0 }}
  {% endif %} {% endfor %}
  WITH *, [{% for field in by %} {% set value = "by%d" % loop.index0 %}
    {% if field.kind == "entity" %} CASE WHEN fits{{ loop.index0 }} THEN {{ value }} END {% else %} {{ value }} {% endif %}{{ "," if not loop.last }}
  {% endfor %}] AS values
  UNWIND range(first, next - 1) AS place
  WITH place, values, sum(size) AS size, [{% for field in numbers %} {% set totals = "totals%d" % loop.index0 %}
    [sum({{ totals }}[0]), min({{ totals }}[1]), max({{ totals }}[2]), collect(CASE WHEN {{ totals }}[3] <> [] THEN {{ totals }}[3] END)
    {% for limb in range(limbs_of(field) | int) %}, sum({{ totals }}[{{ 4 + limb }}]) {% endfor %}]{{ "," if not loop.last }}
  {% endfor %}] AS totals
  WITH [place, values, size, totals] AS row LIMIT $limit
  RETURN collect(row) AS rows
}
RETURN collect(rows)
