// The entity that $key finds, and a tree of hops from it. With `pins`, it is read up to the head as published now.
{% macro pages(hops, anchor) %}
  [{% for hop in hops %}
    {% set f = hop.given ~ "f" %}
    [{% for way in hop.ways %}
      COLLECT {
        {{ select(f, way, hop.shape, anchor, paged=true, given="$" ~ hop.given, moment="stamp") }}
        RETURN [{{ version_columns(f) }}{% for end, onward in hop.ends %}, {{ reach(f ~ "." ~ end, hop.given ~ end, onward) }}{% endfor %}]
      }{{ "," if not loop.last }}
    {% endfor %}]{{ "," if not loop.last }}
  {% endfor %}]
{% endmacro %}
{# The ends of a fact in view are never merged ones. #}
{% macro reach(key, e, hops) %}
  COLLECT {
    {{ seek(e, "ErstwhileEntityVersion", key=key) }} AND {{ known(e, "stamp") }}
    RETURN [{{ entity_columns(e) }}{% if hops %}, {{ pages(hops, e ~ ".key") }}{% endif %}]
  }[0]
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
