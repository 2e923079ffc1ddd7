{# A statement or a change is a node, or else part of the birth on a fact's first version. These find either, as `seek`
   finds a node. The block goes on from its WHERE, reads `row` as a node, and names its columns: it is run for each
   place, and the rows are joined. With `born` true or false, it is run for that place alone. #}
{% from "fragments/rows.cypher" import seek, seek_facts %}

{% macro seek_statements(row, rest=[], born=none) -%}
{{ in_places(row, kinds.STATEMENT, rest, kwargs, born, false, caller()) }}
{%- endmacro %}

{% macro seek_changes(row, rest=[], born=none, even_hidden=false) -%}
{{ in_places(row, kinds.CHANGE, rest, kwargs, born, even_hidden, caller()) }}
{%- endmacro %}

{% macro in_places(row, kind, rest, values, born, even_hidden, block) -%}
{% if born is not true %} {{ seek(row, kind.label, rest, even_hidden, **values) }} {{ block }} {% endif %}
{% if born is none %} UNION ALL {% endif %}
{% if born is not false %}
  {% set index, given = births.index_for(values | list + rest), {} %}
  {% for value in values.values() %}{% set _ = given.update({index[loop.index0]: value}) %}{% endfor %}
  {{ seek_facts(row, index[given | length:], even_hidden=even_hidden, **given) }}
  {{ "AND %s.born IS NOT NULL" % row if index[0] == "key" }} {{ births.reading_births(block, row, kind) }}
{% endif %}
{%- endmacro %}

{# The lesser of what the block returns from either place; null if nothing. #}
{% macro lesser() -%}
reduce(least = null, other IN COLLECT { {{ caller() }} } | CASE WHEN least < other THEN least ELSE other END)
{%- endmacro %}
