{# What a caller who lacks a grant may see. $hidden lists the predicates; for any other caller, this adds nothing.
   Every seek ends in `shown`, and store/veil.py refuses a statement in which a row is found without it. #}

{% macro shown(row, label) -%}
{%- if VEILED -%}
  {%- if label == kinds.FACT.label %} AND NOT {{ row }}.predicate IN $hidden {{ opened(row) }}
  {%- elif label == kinds.STATEMENT.label %} AND {{ is_of_a_shown_fact(row) }} {{ opened(row) }}
  {%- elif label == kinds.CHANGE.label %} AND CASE WHEN {{ row }}.predicate IN $hidden THEN {{ row }}.fact IS NULL ELSE true END {{ opened(row) }}
  {%- elif label in (kinds.SOURCE.label, kinds.PASSAGE.label) %} AND NOT {{ withheld(row, "key") }} {{ opened(row) }}
  {%- elif label == kinds.READING.label %} AND NOT {{ withheld(row, "source") }} {{ opened(row) }}
  {%- elif label == kinds.REJECTION.label %} AND {{ is_harmless(row) }} {{ opened(row) }}
  {%- elif label == kinds.PROPOSAL.label %} AND {{ tells_nothing(row) }} {{ opened(row) }}
  {%- endif -%}
{%- endif -%}
{%- endmacro %}

{# Vouches for a row: the statement gives away nothing of it that is hidden. #}
{% macro opened(row) -%}
{{ "/* opened %s */" % row if VEILED }}
{%- endmacro %}

{# Whether the source that a property names has ever stated a hidden predicate. #}
{% macro withheld(row, property=none) -%}
{%- set d = row ~ "_disclosure" -%}
EXISTS {
  MATCH ({{ d }}:ErstwhileDisclosure) USING INDEX SEEK {{ d }}:ErstwhileDisclosure(workspace, source, predicate, id)
  WHERE {{ d }}.workspace = $workspace AND {{ d }}.source = {{ row }}{{ "." ~ property if property }}
    AND {{ d }}.predicate IN $hidden AND {{ d }}.id IS NOT NULL {{ opened(d) }}
}
{%- endmacro %}

{# A title or a quote, which goes with the text of the source that `key` names. #}
{% macro words_of_source(row, words, key) -%}
{%- if VEILED -%}
CASE WHEN {{ row }}.{{ words }} IS NULL THEN null WHEN NOT {{ withheld(row, key) }} THEN {{ row }}.{{ words }} END
{%- else -%} {{ row }}.{{ words }} {%- endif -%}
{%- endmacro %}

{# A commit's reason is on each of its changes, and may speak of any other. #}
{% macro reason_of(c) -%}
{%- set other = c ~ "_sibling" -%}
CASE WHEN {{ c }}.reason IS NULL THEN null WHEN NOT EXISTS {
  MATCH ({{ other }}:ErstwhileChange) USING INDEX SEEK {{ other }}:ErstwhileChange(workspace, predicate, id)
  WHERE {{ other }}.workspace = $workspace AND {{ other }}.predicate IN $hidden
    AND {{ other }}.id STARTS WITH left({{ c }}.id, {{ STAMP_WIDTH }}) AND {{ other }}.fact IS NOT NULL {{ opened(other) }}
  UNION ALL
  MATCH ()-[{{ other }}:ERSTWHILE_FACT]->() USING INDEX SEEK {{ other }}:ERSTWHILE_FACT(workspace, predicate, born)
  WHERE {{ other }}.workspace = $workspace AND {{ other }}.predicate IN $hidden
    AND {{ other }}.born STARTS WITH left({{ c }}.id, {{ STAMP_WIDTH }}) {{ opened(other) }}
} THEN {{ c }}.reason END
{%- endmacro %}

{% macro is_of_a_shown_fact(s) -%}
{%- set f = s ~ "_fact" -%}
EXISTS {
  MATCH ()-[{{ f }}:ERSTWHILE_FACT]->() USING INDEX SEEK {{ f }}:ERSTWHILE_FACT(workspace, key, recorded_at)
  WHERE {{ f }}.workspace = $workspace AND {{ f }}.key = {{ s }}.fact AND {{ f }}.recorded_at IS NOT NULL
    AND NOT {{ f }}.predicate IN $hidden {{ opened(f) }}
}
{%- endmacro %}

{# A rejection holds whatever was sent, so only the plainest kind is shown: one statement, of no file, that names a
   predicate which is not hidden, and has no quote. #}
{% macro is_harmless(r) -%}
CASE WHEN {{ r }}.source IS NULL AND {{ r }}.input CONTAINS '"predicate":"'
THEN none(mark IN $hidden_as_json + ['"key":', '"quote":'] WHERE {{ r }}.input CONTAINS mark) ELSE false END
{%- endmacro %}

{# A proposal that does not say what it tells of may tell of anything. #}
{% macro tells_nothing(p) -%}
CASE WHEN none(told IN {{ p }}.predicates WHERE told IN $hidden)
THEN none(read IN {{ p }}.sources WHERE {{ withheld("read") }}) ELSE false END
{%- endmacro %}
