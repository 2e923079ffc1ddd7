{% from "fragments/axes.cypher" import known %}
{% from "fragments/rows.cypher" import seek, entity %}

{# The workspace as `w`, and its `floor`. The head is written before the floor, so it must be read after it. #}
{% macro published_clock() -%}
MATCH (w:ErstwhileWorkspace {name: $workspace}) WHERE w.deleting IS NULL
WITH w, w.floor AS floor, w.pending_stamp AS pending
{%- endmacro %}

{# Each [predicate, grant] that was on record at `moment`. #}
{% macro restrictions(moment) -%}
COLLECT {
  {{ seek("restricted", "ErstwhilePredicate", ["restricted_to"]) }} AND {{ known("restricted", moment) }}
  RETURN [restricted.key, restricted.restricted_to]
}
{%- endmacro %}

{# The row of the entity that a key finds: its own, or the one that it is merged into. Null if it is not on record. #}
{% macro entity_found_by(key, moment="$as_of") -%}
COLLECT {
  {{ seek("own", "ErstwhileEntityVersion", key=key) }} AND {{ known("own", moment) }}
  RETURN CASE WHEN own.root IS NULL THEN {{ entity("own") }} ELSE COLLECT {
    {{ seek("merged", "ErstwhileEntityVersion", key="own.root") }} AND {{ known("merged", moment) }} RETURN {{ entity("merged") }}
  }[0] END
}[0]
{%- endmacro %}

{# No row for a writer that lost the lock without knowing: another has begun to undo its commit. #}
{% macro fence() -%}
MATCH (w:ErstwhileWorkspace {name: $workspace}) SET w.held = true REMOVE w.held
WITH w WHERE w.pending_token = $token
{%- endmacro %}
