{# What a store.fact_reads.Selection reads of `anchor`: a page of rows for each way, joined; or their `count`.
   `more` holds further columns. They may use a fact as `f`, the nodes at its `ends`, or a related key as `f`.
   A page of related keys has to read and sort all the anchor's facts, so it is null for a hub, which has `hub` or more. #}
{% from "fragments/facts.cypher" import select, matches %}
{% from "fragments/rows.cypher" import seek_facts, index_order, version_columns %}
{% set FEW = 50 %}

{% macro selected(f, kind, ways, shape, anchor, count=false, given="$", moment="$as_of", ends=none, more="") -%}
{% set subquery = "COUNT" if count else "COLLECT" %}
{% if kind == "related" %}
  {% set link = f ~ "_link" %}
  {% if not count %}
  CASE WHEN {% for way in ways %} COUNT {
    {{ seek_facts(link, ["valid_from", "key"], **dict({way: anchor}, **({"predicate": given ~ "predicate"} if shape.predicate else {}))) }}
    {% if shape.timed and shape.certainty != "POSSIBLE" %} AND {{ link }}.valid_from < {{ given }}at[1] {% endif %}
    RETURN 1 LIMIT {{ given }}hub
  } {{ "+" if not loop.last }} {% endfor %} < {{ given }}hub THEN
  {% endif %}
  {{ subquery }} {
    UNWIND {% for way in ways %} COLLECT {
      {{ select(link, way, shape, anchor, false, given, moment) }} AND {{ link }}.object IS NOT NULL
      RETURN DISTINCT {{ link }}.{{ "object" if way == "subject" else "subject" }}
    } {{ "+" if not loop.last }} {% endfor %} AS {{ f }}
    WITH DISTINCT {{ f }}
    {% if not count %} WHERE {{ f }} > {{ given }}after WITH {{ f }} ORDER BY {{ f }} LIMIT {{ given }}limit {% endif %}
    RETURN [{{ f }}{{ more }}]
  } {{ "END" if not count }}
{% elif kind == "value" %}
  COLLECT {
    {{ seek_facts(f, ["valid_from", "key"], subject=anchor, predicate=given ~ "predicate") }}
      AND {{ f }}.valid_from < {{ given }}at[1] AND {{ matches(f, shape, none, given, moment) }} AND {{ f }}.object IS NULL
    WITH {{ f }} {{ index_order(f, ["subject", "predicate", "valid_from", "key"], descending=true) }} LIMIT 1
    RETURN [{{ version_columns(f) }}]
  }
{% elif count and ways == ("all",) and shape.timed and shape.certainty == "STATED" and not shape.predicate %}
  {# Near the end of history, the index of starts leaves out almost nothing, and that of ends all that is over. #}
  CASE WHEN COUNT {
    {{ seek_facts(f, ["valid_from", "key"]) }} AND {{ f }}.valid_from >= {{ given }}at[1] RETURN 1 LIMIT {{ FEW }}
  } < {{ FEW }} THEN COUNT {
    {{ seek_facts(f, ["valid_until", "key"]) }} AND {{ f }}.valid_until > {{ given }}at[0]
    AND CASE WHEN {{ matches(f, shape, anchor, given, moment) }} THEN true END
  } ELSE COUNT { {{ select(f, "all", shape, anchor, false, given, moment) }} } END
{% else %}
  {% for way in ways %}
  {{ subquery }} {
    {{ select(f, way, shape, anchor, not count, given, moment, ends) }}
    {# A fact from an entity to itself is reached both ways. #}
    {% if count %} {{ "AND %s.subject <> %s.object" % (f, f) if not loop.first }} RETURN {{ f }}
    {% else %} RETURN [{{ version_columns(f) }}{{ more }}] {% endif %}
  } {{ "+" if not loop.last }}
  {% endfor %}
{% endif %}
{%- endmacro %}
