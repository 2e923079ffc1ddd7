// The entity that $key finds, and a tree of hops from it. With `pins`, it is read up to the head as published now.
{% macro pages(hops, anchor) %}
  [{% for hop in hops %}
    {% set f = hop.given ~ "f" %}
    [{% for way in hop.ways %}
      COLLECT {
        {{ select(f, way, hop.shape, anchor, paged=true, given="$" ~ hop.given, moment="stamp", ends=[f ~ "_subject", f ~ "_object"] if hop.ends) }}
        RETURN [{{ version_columns(f) }}{% for end, onward in hop.ends %}, {{ reach(f, end, onward) }}{% endfor %}]
      }{{ "," if not loop.last }}
    {% endfor %}]{{ "," if not loop.last }}
  {% endfor %}]
{% endmacro %}
{# The ends of a fact in view are never merged ones. Both ends of a loop are the entity that is known already. #}
{% macro reach(f, end, hops) %}
  CASE WHEN {{ f }}_subject <> {{ f }}_object THEN {{ copy_at(f ~ "_" ~ end, f ~ "." ~ end, "stamp") }} END
  {% if hops %}, {{ pages(hops, f ~ "." ~ end) }}{% endif %}
{% endmacro %}
{% if pins %}
{{ published_clock() }}
WITH [w.head, floor, w.live] AS clock
WITH clock, clock[0] AS head
{% else %}
WITH null AS clock, $head AS head
{% endif %}
WITH clock, CASE WHEN $as_of < head THEN $as_of ELSE head END AS stamp,
  CASE WHEN $found_as_of < head THEN $found_as_of ELSE head END AS found_stamp
WITH clock, stamp, found_stamp, {{ entity_found_by("$key", "stamp") }} AS root
RETURN clock, stamp, root, found_stamp, {{ entity_found_by("$key", "found_stamp") if finds_apart else "null" }},
  {{ pages(hops, "root[0]") }}
