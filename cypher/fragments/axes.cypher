{# The two axes. Every read goes through these, so that no two disagree about time. #}

{# Record time: `row` was on record at `moment`. Never index invalidated_at: Neo4j drops rows while it is being set. #}
{% macro known(row, moment="$as_of") -%}
({{ row }}.recorded_at <= {{ moment }} AND {{ row }}.invalidated_at > {{ moment }})
{%- endmacro %}

{# World time: `row` holds at some moment of the period `at`, a list [start, end), which is null for any time.
   The bounds of the other two readings are stored only where they differ from the stated ones. Comparing one bound
   with the other, where this subtracts them, would keep the planner from seeking a range of either. #}
{% macro held(row, certainty="STATED", at="$at", prefix="", nullable=true) -%}
  {%- set start, end = row ~ "." ~ prefix ~ "valid_from", row ~ "." ~ prefix ~ "valid_until" -%}
  {%- if certainty != "STATED" -%}
    {%- set start = "coalesce(%s.%s_from, %s)" % (row, certainty | lower, start) -%}
    {%- set end = "coalesce(%s.%s_until, %s)" % (row, certainty | lower, end) -%}
  {%- endif -%}
({% if nullable %}{{ at }} IS NULL OR {% endif %}({{ start }} < {{ at }}[1] AND {{ end }} > {{ at }}[0] AND {{ end }} - {{ start }} > 0))
{%- endmacro %}

{# What a writer sees: the latest record, with the unpublished part of its own commit. #}
{% macro live(row) -%}
{{ known(row, FOREVER - 1) }}
{%- endmacro %}
