{# Finding and returning the stored rows. Each seek names its index, and insists on a seek, so that a plan never depends
   on statistics: an index that looked empty at planning would otherwise be scanned whole from then on. #}
{% from "fragments/veil.cypher" import shown, opened, withheld, words_of_source, reason_of %}

{# Nodes of `label` whose properties equal `values`, in the index that goes on with the columns `rest`.
   With `even_hidden`, it is for the statement to see that nothing hidden gets out. #}
{% macro seek(row, label, rest=[], even_hidden=false) -%}
MATCH ({{ row }}:{{ label }}) USING INDEX SEEK {{ row }}:{{ label }}({{ (["workspace"] + kwargs | list + rest | list) | join(", ") }})
WHERE {{ within(row, kwargs, rest) }}{{ opened(row) if even_hidden else shown(row, label) }}
{%- endmacro %}

{% macro seek_facts(row, rest=[], ends=["", ""], even_hidden=false) -%}
MATCH ({{ ends[0] }})-[{{ row }}:ERSTWHILE_FACT]->({{ ends[1] }})
USING INDEX SEEK {{ row }}:ERSTWHILE_FACT({{ (["workspace"] + kwargs | list + rest | list) | join(", ") }})
WHERE {{ within(row, kwargs, rest) }}{{ opened(row) if even_hidden else shown(row, kinds.FACT.label) }}
{%- endmacro %}

{# A workspace's rows of any kind, by the index that lists them; with `values`, those whose first columns are these. #}
{% macro seek_kind(row, kind, values=[]) -%}
  {%- set columns, given = kind.columns + (("recorded_at",) if kind == kinds.FACT else ()), {} -%}
  {%- for value in values %}{% set _ = given.update({columns[loop.index0]: value}) %}{% endfor -%}
  {%- set rest = columns[values | length:] -%}
{{ seek_facts(row, rest, **given) if kind == kinds.FACT else seek(row, kind.label, rest, **given) }}
{%- endmacro %}

{# Stores each `row` as it is. `given` is as store/write/packing.py makes it. #}
{% macro create(given, kind) -%}
  {%- if kind == kinds.FACT -%}
WITH COLLECT { UNWIND {{ given }}.ends AS key RETURN COLLECT { {{ seek("end", kinds.ANCHOR.label, key="key") }} RETURN end }[0] } AS ends
UNWIND {{ given }}.rows AS placed
WITH ends[placed[0]] AS subject, ends[placed[1]] AS object, placed[2] AS row
CREATE (subject)-[new:{{ kind.label }}]->(object) SET new = row
  {%- else -%}
UNWIND {{ given }} AS row CREATE (new:{{ kind.label }}) SET new = row
  {%- endif -%}
{%- endmacro %}

{% macro within(row, values, rest) -%}
{{ row }}.workspace = $workspace
{%- for name, value in values.items() %} AND {{ row }}.{{ name }} = {{ value }}{% endfor %}
{#- An open range, which any other on that column narrows. Given IS NOT NULL, a planner that has seen only an empty
    store would seek on that alone. #}
{%- for name in rest %} AND {{ row }}.{{ name }}
  {%- if loop.first and name in ("valid_from", "valid_until", "instant") %} >= {{ BEGINNING }}
  {%- elif loop.first and name in ("key", "id", "born", "origin", "term") %} >= ''
  {%- else %} IS NOT NULL{% endif %}
{%- endfor %}
{%- endmacro %}

{# Neo4j reads an index in order, and stops at the limit, only if every one of its columns is named. #}
{% macro index_order(row, columns, descending=false) -%}
ORDER BY {% for name in ["workspace"] + columns | list %}{{ row }}.{{ name }}{{ " DESC" if descending }}{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{# Parameters travel in one map. With one on the left, the planner takes it for the column, and seeks without it. #}
{% macro between(column, low, high) -%}
{{ column }} > {{ low }} AND {{ column }} < {{ high }}
{%- endmacro %}

{# A keyset: past the pair `position`. Given an OR, the planner may split the seek in two, and lose its order. #}
{% macro past(row, first, second, position="$after") -%}
{{ row }}.{{ first }} >= {{ position }}[0] AND CASE WHEN {{ row }}.{{ first }} > {{ position }}[0] THEN true ELSE {{ row }}.{{ second }} > {{ position }}[1] END
{%- endmacro %}

{% macro version(f) -%}
[{{ version_columns(f) }}]
{%- endmacro %}

{% macro version_columns(f) -%}
{{ f }}.detail, {{ f }}.invalidated_at
{%- endmacro %}

{% macro entity(e) -%}
[{{ e }}.key, {{ e }}.recorded_at, {{ e }}.detail]
{%- endmacro %}

{# Without its text, which may be long. It is fit to be shown even if that is withheld. #}
{% macro source(s) -%}
[{{ s }}.key, {{ words_of_source(s, "title", "key") }}, {{ s }}.uri, {{ s }}.occurred_at, {{ s }}.recorded_at, {{ s }}.thread, {{ s }}.first_written]
{%- endmacro %}

{# Its quote is within `detail`, so a last column says whether to leave that out. #}
{% macro statement(s) -%}
[{{ s }}.id, {{ s }}.kind, {{ s }}.source, {{ s }}.evidence, {{ s }}.detail{% if VEILED %}, {{ words_of_source(s, "quote", "source") }} IS NULL{% endif %}]
{%- endmacro %}

{% macro change(c) -%}
{{ c }}{.*{% if VEILED %}, reason: {{ reason_of(c) }}{% endif %}}
{%- endmacro %}

{# For a long query whose every seek names its index: a growing graph cannot give it a better plan, only a pause. #}
{% macro planned_once() -%}
CYPHER replan=skip
{%- endmacro %}
