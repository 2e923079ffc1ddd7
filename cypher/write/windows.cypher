// For each [predicate, entity, from, to]: that stretch of a timeline, widened to the nearest start on either side.
{{ planned_once() }}
{# Comparing valid_from with valid_until directly would keep the planner from seeking a range of it. #}
{% macro on_timeline(f, holding=true) %}
  {{ seek_facts(f, ["valid_from", "key"], **{side: "window[1]", "predicate": "window[0]"}) }}
  AND {{ known(f) if in_view is defined else live(f) }}
  {% if holding %} AND {{ f }}.valid_until - {{ f }}.valid_from > 0 {% endif %}
{% endmacro %}
{% set columns = [side, "predicate", "valid_from", "key"] %}
RETURN COLLECT {
  UNWIND $windows AS window
  WITH window, coalesce(COLLECT {
    {{ on_timeline("f") }} AND f.valid_from <= window[2]
    WITH f {{ index_order("f", columns, descending=true) }} LIMIT 1 RETURN f.valid_from
  }[0], {{ BEGINNING }}) AS first, coalesce(COLLECT {
    {{ on_timeline("f") }} AND f.valid_from > window[3]
    WITH f {{ index_order("f", columns) }} LIMIT 1 RETURN f.valid_from
  }[0], {{ FOREVER }}) AS last
  RETURN [first, last, COLLECT {
    {{ on_timeline("f", holding=false) }} AND first <= f.valid_from <= last AND f.valid_from > {{ BEGINNING }} RETURN {{ version("f") }}
  }]
}
