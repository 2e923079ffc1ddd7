// The hits past $after, best first; or their number. Lucene only finds the rows: its scores rest on every workspace's
// words, so they are not used. `parts` names the kinds of row to look in; $lucene and $terms have the query for each.
{% macro found(part, procedure, index, yielded) %}
  UNWIND $lucene.{{ part }} AS lucene
  CALL db.index.fulltext.{{ procedure }}('{{ index }}', lucene) YIELD {{ yielded }} AS row
  WHERE row.workspace = $workspace AND {{ known("row") }}
{% endmacro %}

{# Mostly how much of the query the best phrase holds; then how little else it does. In millionths. #}
{% macro ranked(part, boost, phrases="row.search") %}
  UNWIND {{ phrases }} AS phrase
  WITH row, key, phrase, reduce(coverage = 0.0, term IN $terms.{{ part }} | coverage + CASE
    WHEN NOT phrase CONTAINS term[0] THEN 0 WHEN phrase CONTAINS term[1] THEN term[2] ELSE term[3] END) AS coverage
  WHERE coverage > 0
  WITH row, key, toInteger({{ boost }} * coverage * (900000 + 100000.0 * 8 / size(phrase))) AS rank
{% endmacro %}

{% macro in_bounds(date) -%}
($occurred_after IS NULL OR {{ date }} > $occurred_after) AND ($occurred_before IS NULL OR {{ date }} < $occurred_before)
{%- endmacro %}

{# The occurredAt of a fact's earliest evidence that has one within the bounds; with `only`, of that statement alone. #}
{% macro evidence_date(fact, only) -%}
COLLECT {
  {{ seek("s", "ErstwhileStatement", ["id"], fact=fact) }} AND s.evidence AND {{ known("s") }} AND s.id = coalesce({{ only }}, s.id)
  WITH s {{ index_order("s", ["fact", "id"]) }}
  WITH coalesce(s.occurred_at, COLLECT {
    {{ seek("cited", "ErstwhileSource", key="s.source") }} AND {{ known("cited") }} RETURN cited.occurred_at
  }[0]) AS date
  WHERE date IS NOT NULL AND {{ in_bounds("date") }}
  RETURN date LIMIT 1
}[0]
{%- endmacro %}

CALL () {
{% for part in parts %}
  {% if part == "entities" %}
  {{ found(part, "queryNodes", "erstwhile_search_nodes", "node") }}
  WITH row, coalesce(row.root, row.key) AS key, [i IN range(0, size(row.search) - 1) WHERE row.search_from[i] IS NULL
    OR any(span IN [{valid_from: row.search_from[i], valid_until: row.search_until[i]}] WHERE {{ held("span") }})
    | row.search[i]] AS names
  {{ ranked(part, 1.0, "names") }}
  RETURN 'E' + key AS id, [rank, row.root IS NULL, row.key, row] AS match
  {% elif part == "sources" %}
  {{ found(part, "queryNodes", "erstwhile_search_nodes", "node") }} AND {{ in_bounds("row.occurred_at") }}
  WITH row, row.key AS key
  {{ ranked(part, 0.8) }}
  RETURN 'S' + key AS id, [rank, true, key, row] AS match
  {% elif part == "facts" %}
  {{ found(part, "queryRelationships", "erstwhile_search_facts", "relationship") }} AND {{ held("row") }}
  WITH row, row.key AS key {% if dated %} WHERE {{ evidence_date("key", "null") }} IS NOT NULL {% endif %}
  {{ ranked(part, 0.8) }}
  RETURN 'F' + key AS id, [rank, true, key, row] AS match
  {% else %}
  {{ found(part, "queryNodes", "erstwhile_search_nodes", "node") }}
  WITH row, row.fact AS key
  WHERE EXISTS { {{ seek_facts("f", ["recorded_at"], key="key") }} AND {{ known("f") }} AND {{ held("f") }} }
    {% if dated %} AND {{ evidence_date("key", "row.id") }} IS NOT NULL {% endif %}
  {{ ranked(part, 0.75) }}
  RETURN 'F' + key AS id, [rank, false, row.id, row] AS match
  {% endif %}
  {{ "UNION ALL" if not loop.last }}
{% endfor %}
}
{% if count %}
RETURN count(DISTINCT id)
{% else %}
WITH id, max(match) AS best
WITH id, best[0] AS rank, best[3] AS row
WHERE rank < $after[0] OR (rank = $after[0] AND id > $after[1])
WITH id, rank, row ORDER BY rank DESC, id LIMIT $limit
WITH id, rank, row, substring(id, 1) AS key, row.id AS statement
RETURN collect([id, rank, CASE left(id, 1)
  WHEN 'E' THEN {{ entity("row") }}
  WHEN 'S' THEN {{ source("row") }}
  ELSE [coalesce(row.quote, row.value), {{ evidence_date("key", "statement") }}, COLLECT {
    {{ seek_facts("f", ["recorded_at"], key="key") }} AND {{ known("f") }} RETURN {{ version("f") }}
  }[0]]
END])
{% endif %}
