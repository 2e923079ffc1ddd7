{# Finding rows by their words. #}
{% from "fragments/axes.cypher" import known, held %}
{% from "fragments/births.cypher" import lesser, seek_statements %}
{% from "fragments/rows.cypher" import seek, seek_facts, index_order %}
{% from "fragments/veil.cypher" import shown, opened, withheld %}

{# The rows of a kind that Lucene finds and the view holds, as `row`, highest `score` first. Hits and the counts behind
   their scores both come through here, so a row that the view lacks moves neither. #}
{% macro found(kind, query) -%}
{% if kind == kinds.FACT %}
CALL db.index.fulltext.queryRelationships('erstwhile_search_facts', {{ query }}) YIELD relationship AS row, score
{% else %}
CALL db.index.fulltext.queryNodes('erstwhile_search_{{ "passages" if kind == kinds.PASSAGE else "nodes" }}', {{ query }}) YIELD node AS row, score
{% endif %}
WHERE row.workspace = $workspace AND {{ known("row") }}
{% if kind == kinds.FACT %} AND {{ held("row") }} {% endif %}
{% if kind == kinds.STATEMENT %}
  AND EXISTS { {{ seek_facts("f", ["recorded_at"], key="row.fact") }} AND {{ known("f") }} AND {{ held("f") }} }
  {% if VEILED %} AND NOT {{ withheld("row", "source") }} {{ opened("row") }} {% endif %}
{% elif kind == kinds.ENTITY %} {{ opened("row") }}
{% else %} {{ shown("row", kind.label) }} {% endif %}
{%- endmacro %}

{# The same, within the bounds on occurredAt, and with the `hit` that each row is for. #}
{% macro matching(kind, query) -%}
{{ found(kind, query) }}
{% if kind == kinds.PASSAGE %}
  AND {{ in_bounds("row.occurred_at") }}
  WITH row, score, 'S' + row.key AS hit
{% elif kind == kinds.ENTITY %}
  WITH row, score, 'E' + coalesce(row.root, row.key) AS hit
{% else %}
  {% set fact, only = ("row.key", "null") if kind == kinds.FACT else ("row.fact", "row.id") %}
  AND CASE WHEN coalesce($occurred_after, $occurred_before) IS NULL THEN true ELSE {{ evidence_date(fact, only) }} IS NOT NULL END
  WITH row, score, 'F' + {{ fact }} AS hit
{% endif %}
{%- endmacro %}

{# An entity's phrases, less the names that did not hold at the time. #}
{% macro phrases_held(row) -%}
[i IN range(0, size({{ row }}.search) - 1) WHERE {{ row }}.search_from[i] IS NULL
  OR any(span IN [{valid_from: {{ row }}.search_from[i], valid_until: {{ row }}.search_until[i]}] WHERE {{ held("span") }})
  | {{ row }}.search[i]]
{%- endmacro %}

{# What an entity's phrase earns. The twin of `points` in domain/search/terms.py. #}
{% macro points(phrase) -%}
CASE WHEN {{ phrase }} CONTAINS $key THEN $key_points ELSE reduce(total = 0, term IN $terms | total + CASE
  WHEN any(token IN term.typed WHERE {{ phrase }} CONTAINS token) THEN term.worth.typed
  WHEN any(token IN term.akin WHERE {{ phrase }} CONTAINS token) THEN term.worth.akin
  WHEN {{ phrase }} CONTAINS term.prefix THEN term.worth.prefix ELSE 0 END) END
{%- endmacro %}

{% macro in_bounds(date) -%}
($occurred_after IS NULL OR {{ date }} > $occurred_after) AND ($occurred_before IS NULL OR {{ date }} < $occurred_before)
{%- endmacro %}

{# The occurredAt of a fact's earliest evidence that has one within the bounds; with `only`, of that statement alone. #}
{% macro evidence_date(fact, only) -%}
{% call lesser() %}
  {% call seek_statements("s", ["id"], fact=fact) %}
    AND s.evidence AND {{ known("s") }} AND s.id = coalesce({{ only }}, s.id)
    WITH s {{ index_order("s", ["fact", "id"]) }}
    WITH s.id AS said, coalesce(s.occurred_at, COLLECT {
      {{ seek("cited", "ErstwhileSource", even_hidden=true, key="s.source") }} AND {{ known("cited") }} RETURN cited.occurred_at
    }[0]) AS date
    WHERE date IS NOT NULL AND {{ in_bounds("date") }}
    RETURN [said, date] AS first LIMIT 1
  {% endcall %}
{% endcall %}[1]
{%- endmacro %}

{% macro passage(p) -%}
[{{ p }}.start, {{ p }}.text, {{ p }}.is_first, {{ p }}.is_last]
{%- endmacro %}
