// Writes rows: the only statement that does. `parts` names the lists that are not empty.
// A row is closed by setting invalidated_at, once. One made earlier in the same commit was never seen, and just goes.
{{ planned_once() }}
{% macro close(row) %}
  AND {{ live(row) }}
  FOREACH (_ IN CASE WHEN {{ row }}.recorded_at < closed[0] THEN [1] ELSE [] END | SET {{ row }}.invalidated_at = closed[0])
  FOREACH (_ IN CASE WHEN {{ row }}.recorded_at = closed[0] THEN [1] ELSE [] END | DELETE {{ row }})
{% endmacro %}
{% if fenced %} {{ fence() }} WITH true AS holds {% endif %}
{% for part, label in [("entities", "ErstwhileEntityVersion"), ("sources", "ErstwhileSource"), ("predicates", "ErstwhilePredicate")]
   if "closed_" ~ part in parts %}
CALL () { UNWIND $closed_{{ part }} AS closed {{ seek("old", label, key="closed[1]") }} {{ close("old") }} }
{% endfor %}
{% if "closed_facts" in parts %}
CALL () { UNWIND $closed_facts AS closed {{ seek_facts("old", key="closed[1]", recorded_at="closed[2]") }} {{ close("old") }} }
{% endif %}
{% if "closed_statements" in parts %}
CALL () { UNWIND $closed_statements AS closed {{ seek("old", "ErstwhileStatement", fact="closed[1]", id="closed[2]") }} {{ close("old") }} }
{% endif %}
{% if "dropped_changes" in parts %}
CALL () { UNWIND $dropped_changes AS id {{ seek("old", "ErstwhileChange", id="id") }} DELETE old }
{% endif %}
{% for part, label in [
  ("anchors", "ErstwhileEntity"), ("entities", "ErstwhileEntityVersion"), ("sources", "ErstwhileSource"),
  ("predicates", "ErstwhilePredicate"), ("statements", "ErstwhileStatement"), ("changes", "ErstwhileChange"),
  ("rejections", "ErstwhileRejection"), ("receipts", "ErstwhileReceipt"), ("proposals", "ErstwhileProposal")] if part in parts %}
CALL () { UNWIND ${{ part }} AS row CREATE (new:{{ label }}) SET new = row }
{% endfor %}
{% if "entities" in parts %}
CALL () { UNWIND $entities AS row {{ keep_copy("row") }} }
{% endif %}
{% if "facts" in parts %}
// A fact with a value is a loop on its subject.
CALL () {
  UNWIND $facts AS row
  {{ seek("subject", "ErstwhileEntity", key="row.subject") }}
  {{ seek("object", "ErstwhileEntity", key="coalesce(row.object, row.subject)") }}
  CREATE (subject)-[new:ERSTWHILE_FACT]->(object) SET new = row
}
{% endif %}
{% if "decisions" in parts %}
CALL () { UNWIND $decisions AS made {{ seek("p", "ErstwhileProposal", id="made[0]") }} SET p += made[1] }
{% endif %}
{% if "clock" in parts %}
CALL () { MATCH (l:ErstwhileLock {workspace: $workspace}) SET l.head = $clock[0], l.floor = $clock[1], l.live = $clock[2] }
{% endif %}
RETURN true
