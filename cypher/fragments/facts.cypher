{# Selecting facts in a view. `shape` is a store.fact_reads.Shape: it says which filters are in use. #}
{% from "fragments/axes.cypher" import known, held %}
{% from "fragments/births.cypher" import seek_statements %}
{% from "fragments/rows.cypher" import seek_facts, index_order, past %}
{% from "fragments/veil.cypher" import shown %}

{# What conditions compare, as `values.term` gives it: that of the qualifier with this name, or of the value for null. #}
{% macro term_of(f, name) -%}
CASE WHEN {{ name }} IS NOT NULL THEN [i IN range(0, coalesce(size({{ f }}.terms), 0) - 1) WHERE {{ f }}.term_names[i] = {{ name }} | {{ f }}.terms[i]][0]
  WHEN left({{ f }}.term, 1) IN ['s', 'j'] THEN left({{ f }}.term, 1) + {{ f }}.value ELSE {{ f }}.term END
{%- endmacro %}

{# Something that is equal for equal qualifiers. A row of format 1 has its value's term among them, under no name. #}
{% macro qualifiers_of(f) -%}
[i IN range(0, coalesce(size({{ f }}.terms), 0) - 1) WHERE {{ f }}.term_names[i] <> '' | [{{ f }}.term_names[i], {{ f }}.terms[i]]]
{%- endmacro %}

{# `given` is the prefix of the parameters, for a query that selects facts more than once. #}
{% macro matches(f, shape, source="$source", given="$", moment="$as_of") -%}
{{ known(f, moment) }}
{% if shape.timed %} AND {{ held(f, shape.certainty, given ~ "at", nullable=false) }} {% endif %}
{% if shape.predicate %} AND {{ f }}.predicate = {{ given }}predicate {% endif %}
{% if shape.conditions %}
  AND all(condition IN {{ given }}conditions WHERE condition[1] <= {{ term_of(f, "condition[0]") }} < condition[2])
{% endif %}
{% if shape.source %}
  AND EXISTS { {% call seek_statements("s", ["id"], fact=f ~ ".key") %}
    AND s.source = {{ source }} AND s.evidence AND {{ known("s", moment) }}
  {% endcall %} }
{% endif %}
{%- endmacro %}

{# The matching facts of `anchor`, as `f`; with `paged`, the next $limit of them by start and key. `way` is how to get there:
   from the "subject" or "object" with that key, a "pair" or "reversed pair" of keys,
   the statements of a small "source", or "all". From one entity, `ends` can name the nodes of subject and object. #}
{% macro select(f, way, shape, anchor="anchor", paged=false, given="$", moment="$as_of", ends=none) -%}
{% set columns = {way: anchor} if way in ("subject", "object") else {} %}
{% set columns = dict(columns, predicate=given ~ "predicate") if shape.predicate else columns %}
{% set filter = matches(f, shape, anchor if way in ("source", "all") else "$source", given, moment) %}
{% set after, limit = (given ~ "after" if paged and shape.resumed), (given ~ "limit" if paged) %}
{% if way in ("subject", "object", "all") %}
  {#- No fact that starts after `at` can match, so the index need not be read past it. #}
  {% set bound = " AND %s.valid_from < %sat[1]" % (f, given) if shape.timed and shape.certainty == "CERTAIN" else "" %}
  {{ by_start(f, columns, filter ~ bound, after, limit, ends) }}
{% else %}
  {% if way == "source" %}
  CALL ({{ anchor }}) { {% call seek_statements("cited", ["origin", "fact"], source=anchor) %}
    AND cited.evidence AND {{ known("cited", moment) }} RETURN cited.fact AS key
  {% endcall %} }
  WITH DISTINCT key, {{ anchor }}
  {{ seek_facts(f, ["recorded_at"], key="key") }}
  {% else %}
  MATCH (from:ErstwhileEntity {workspace: $workspace, key: {{ anchor }}[0]})
  MATCH (to:ErstwhileEntity {workspace: $workspace, key: {{ anchor }}[1]})
  WITH from, to, {{ anchor }} SKIP 0
  MATCH (from){{ "<" if way != "pair" }}-[{{ f }}:ERSTWHILE_FACT]-{{ ">" if way == "pair" }}(to) WHERE {{ f }}.object IS NOT NULL{{ shown(f, kinds.FACT.label) }}
  {% endif %}
  {% if after %} AND {{ past(f, "valid_from", "key", after) }} {% endif %} AND {{ filter }}
  {% if limit %} WITH {{ f }} ORDER BY {{ f }}.valid_from, {{ f }}.key LIMIT {{ limit }} {% endif %}
{% endif %}
{%- endmacro %}

{# Facts whose properties equal `columns`, from the index that goes on by start and key. Any number of them may share
   the start of `after`, as undated ones of one import do, so the rest of those have a seek of their own. #}
{% macro by_start(f, columns, filter, after, limit, ends=none) -%}
{% set order = index_order(f, columns | list + ["valid_from", "key"]) %}
{% if after %}
  UNWIND (COLLECT {
    {{ seek_facts(f, ["key"], **dict(columns, valid_from=after ~ "[0]")) }} AND {{ f }}.key > {{ after }}[1]
    AND CASE WHEN {{ filter }} THEN true END {# So that no range in it is sought in place of the one start. #}
    WITH {{ f }} {{ order }} LIMIT {{ limit }} RETURN {{ f }}
  } + COLLECT {
    {{ seek_facts(f, ["valid_from", "key"], **columns) }} AND {{ f }}.valid_from > {{ after }}[0] AND {{ filter }}
    WITH {{ f }} {{ order }} LIMIT {{ limit }} RETURN {{ f }}
  })[..{{ limit }}] AS {{ f }}
  {% if ends %} WITH {{ f }}, startNode({{ f }}) AS {{ ends[0] }}, endNode({{ f }}) AS {{ ends[1] }} {% endif %}
{% else %}
  {{ seek_facts(f, ["valid_from", "key"], ends or ["", ""], **columns) }} AND {{ filter }}
  {% if limit %} WITH {{ ([f] + (ends or [])) | join(", ") }} {{ order }} LIMIT {{ limit }} {% endif %}
{% endif %}
{%- endmacro %}
