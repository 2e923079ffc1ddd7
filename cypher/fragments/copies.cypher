{# An entity's node holds a copy of its latest version, which spares a traversal an index seek for every fact. #}
{% from "fragments/axes.cypher" import known, live %}
{% from "fragments/rows.cypher" import seek %}

{% macro copy_of(version) -%}
'[' + toString({{ version }}.recorded_at) + ',' + {{ version }}.detail + ']'
{%- endmacro %}

{# Goes with every write of a version, in the same transaction. #}
{% macro keep_copy(version) -%}
CALL ({{ version }}) {
  {{ seek("anchor", "ErstwhileEntity", key=version ~ ".key") }} AND {{ live(version) }}
  SET anchor.latest_at = {{ version }}.recorded_at, anchor.latest = {{ copy_of(version) }}
}
{%- endmacro %}

{# The entity of this node at `moment`. Beside a writer it may be null, or a later version, which its stamp gives away. #}
{% macro copy_at(anchor, key, moment) -%}
CASE WHEN {{ anchor }}.latest_at <= {{ moment }} THEN {{ anchor }}.latest ELSE COLLECT {
  {{ seek("earlier", "ErstwhileEntityVersion", key=key) }} AND {{ known("earlier", moment) }} RETURN {{ copy_of("earlier") }}
}[0] END
{%- endmacro %}
