// The next $limit timelines of $predicates on which two facts overlap, each as [entity, predicate, other, facts].
// `side` is the end that a timeline's facts share; for the $paired predicates they share the `other` end too.
// `way` is how to find them: all in the "order" of an index, which holds one entity's facts in memory at a time;
// or else, to be sorted, those of "few" facts, or those on which the "entity" $entity has a fact.
{% set columns = [side, "predicate", "valid_from", "key"] %}
{% if way == "order" %}
  {{ seek_facts("f", columns) }} AND f.predicate IN $predicates
{% elif way == "few" %}
  UNWIND $predicates AS wanted
  {{ seek_facts("f", ["valid_from", "key"], predicate="wanted") }}
{% else %}
  UNWIND $predicates AS wanted
  CALL (wanted) {
    RETURN $entity AS anchor
    UNION
    {{ seek_facts("own", ["valid_from", "key"], **{"object" if side == "subject" else "subject": "$entity", "predicate": "wanted"}) }}
      AND {{ known("own") }} AND {{ held("own") }} AND own.{{ side }} >= $after[0]
    RETURN own.{{ side }} AS anchor
  }
  {{ seek_facts("f", ["valid_from", "key"], **{side: "anchor", "predicate": "wanted"}) }}
{% endif %}
  AND f.{{ side }} >= $after[0] AND f.valid_from < $period[1]
WITH f {{ index_order("f", columns) }}
// Most timelines have one version, which the index alone shows. Only the others are read.
WITH f.workspace AS workspace, f.{{ side }} AS entity, f.predicate AS predicate, collect(f) AS versions
WHERE size(versions) > 1
CALL (versions, predicate) {
  UNWIND versions AS v
  WITH v, predicate IN $paired AS is_paired
  WHERE {{ known("v") }} AND {{ held("v", at="$period") }} AND (NOT is_paired OR v.object IS NOT NULL)
  RETURN CASE WHEN is_paired THEN v.object ELSE "" END AS other, collect(v) AS line
}
WITH workspace, entity, predicate, other, line
WHERE any(i IN range(1, size(line) - 1) WHERE line[i].valid_from < line[i - 1].valid_until)
  AND ([entity, predicate, other] > $after OR ($inclusive AND [entity, predicate, other] = $after))
WITH workspace, entity, predicate, other, line ORDER BY workspace, entity, predicate, other LIMIT $limit
RETURN collect([entity, predicate, other, [f IN line | {{ version("f") }}]])
