// Each lender with the passages before and after it, nearest first; and the words of all those and of $others.
{{ planned_once() }}
{% macro beside(earlier) -%}
COLLECT {
  MATCH (n:ErstwhilePassage) USING INDEX SEEK n:ErstwhilePassage(workspace, line, place)
  WHERE n.workspace = $workspace AND n.line = line AND n.place {{ "<" if earlier else ">" }} place AND {{ known("n") }}{{ shown("n", kinds.PASSAGE.label) }}
  WITH n {{ index_order("n", ["line", "place"], descending=earlier) }} LIMIT {{ reach }}
  RETURN n.id
}
{%- endmacro %}
WITH COLLECT {
  UNWIND $lenders AS id {{ seek("p", kinds.PASSAGE.label, id="id") }}
  WITH id, p.line AS line, p.place AS place
  RETURN [id, {{ beside(true) }}, {{ beside(false) }}]
} AS around
RETURN [around, COLLECT {
  UNWIND reduce(ids = $others, each IN around | ids + [each[0]] + each[1] + each[2]) AS id
  WITH DISTINCT id
  {{ seek("p", kinds.PASSAGE.label, id="id") }} AND {{ in_bounds("p.occurred_at") }}
  RETURN [id, p.key, p.search[0]]
}]
