// The entity that $key finds, and the branches from it. With `pins`, it is read up to the head as published now.
{% macro pages(branches, anchor) %}
  [{% for given, kind, ways, shape, ends in branches %}
    {% set f = given ~ "f" %}
    {% set more %}{% for end, onward in ends %}, {{ reach(f, end, onward) }}{% endfor %}{% endset %}
    {{ selected(f, kind, ways, shape, anchor, false, "$" ~ given, "stamp", [f ~ "_subject", f ~ "_object"] if ends, more) }}
    {{ "," if not loop.last }}
  {% endfor %}]
{% endmacro %}
{# The ends of a fact in view are never merged ones. Both ends of a loop are the entity that is known already. #}
{% macro reach(f, end, branches) %}
  {% set node, key = f ~ "_" ~ end, f if end == "related" else f ~ "." ~ end %}
  {% if end == "related" %}
  COLLECT { {{ seek(node, "ErstwhileEntity", key=key) }} RETURN {{ copy_at(node, key, "stamp") }} }[0]
  {% else %}
  CASE WHEN {{ f }}_subject <> {{ f }}_object THEN {{ copy_at(node, key, "stamp") }} END
  {% endif %}
  {% if branches %}, {{ pages(branches, key) }}{% endif %}
{% endmacro %}
{% if pins %}
{{ published_clock() }}
WITH [w.head, floor, w.live] AS clock
WITH clock, clock[0] AS head
WITH clock + [{{ restrictions("head") }}] AS clock, head
{% else %}
WITH null AS clock, $head AS head
{% endif %}
WITH clock, CASE WHEN $as_of < head THEN $as_of ELSE head END AS stamp,
  CASE WHEN $found_as_of < head THEN $found_as_of ELSE head END AS found_stamp
WITH clock, stamp, found_stamp, {{ entity_found_by("$key", "stamp") }} AS root
// A column with no name is named by its text, which comes back with every answer.
RETURN clock, stamp, root, found_stamp, {{ entity_found_by("$key", "found_stamp") if finds_apart else "null" }} AS found,
  {{ pages(branches, "root[0]") }} AS pages
