// Writes rows: the only statement that does. `parts` names the lists that are not empty.
// A row is closed by setting invalidated_at, once. One made earlier in the same commit was never seen, and just goes.
{{ planned_once() }}
{% macro close(row) %}
  AND {{ live(row) }}
  FOREACH (_ IN CASE WHEN {{ row }}.recorded_at < closed[0] THEN [1] ELSE [] END | SET {{ row }}.invalidated_at = closed[0])
  FOREACH (_ IN CASE WHEN {{ row }}.recorded_at = closed[0] THEN [1] ELSE [] END | DELETE {{ row }})
{% endmacro %}
{% if fenced %} {{ fence() }} WITH true AS holds {% endif %}
{% for kind in kinds.KINDS if "closed_" ~ kind.part in parts %}
CALL () {
  UNWIND $closed_{{ kind.part }} AS closed
  {{ seek_kind("old", kind, ["closed[1]", "closed[2]"][:2 if kind == kinds.FACT else 1 if kind.derived else kind.columns | length]) }} {{ close("old") }}
}
{% endfor %}
{% if "closed_statements" in parts %}
CALL () {
  UNWIND $closed_statements AS closed
  {% call seek_statements("old", ["id"], born=true, fact="closed[1]") %}
    AND old.id = closed[2] AND {{ known("old", "closed[0] - 1") }} AND {{ live("old") }} SET old.invalidated_at = closed[0]
  {% endcall %}
}
{% endif %}
{% if "dropped_changes" in parts %}
CALL () { UNWIND $dropped_changes AS id {{ seek_kind("old", kinds.CHANGE, ["id"]) }} DELETE old }
{% endif %}
{% for kind in kinds.KINDS if kind.part in parts %}
CALL () { {{ create("$" ~ kind.part, kind) }} }
{% endfor %}
{% if "entities" in parts %}
CALL () { UNWIND $entities AS row {{ keep_copy("row") }} }
{% endif %}
{% if "decisions" in parts %}
CALL () { UNWIND $decisions AS made {{ seek_kind("p", kinds.PROPOSAL, ["made[0]"]) }} SET p += made[1] }
{% endif %}
{% if "clock" in parts %}
CALL () { MATCH (l:ErstwhileWriteLock {workspace: $workspace}) SET l.head = $clock[0], l.floor = $clock[1], l.live = $clock[2] }
{% endif %}
RETURN true
