{# Finding the members of a list. `source` is a store.typed.sources.Source, as a map. #}
{% import "typed/fields.cypher" as fields %}

{# The index entries that a source covers, as `found`, whatever their times. #}
{% macro entries(way) -%}
UNWIND source.items AS item
{% if way == "types" %}
  {{ seek("found", "ErstwhileEntityVersion", ["key"], type="item") }}
{% elif way == "names" %}
  {{ in_range(seek("found", "ErstwhileEntityVersion", ["term", "key"], type="item[2]"), "term") }}
{% elif way in ("term", "instant") %}
  {{ in_range(seek_facts("found", [way, "subject"], predicate="source.predicate"), way) }}
{% elif way == "predicates" %}
  {{ seek_facts("found", ["valid_from", "key"], predicate="item") }}
{% elif way in ("subject", "object") %}
  {{ seek_facts("found", ["valid_from", "key"], **{way: "item", "predicate": "source.predicate"}) }}
{% endif %}
{%- endmacro %}

{# A term that was cut short, or stands for several names, may hide what is looked for. #}
{% macro in_range(seek, column) -%}
{{ seek }} AND found.{{ column }} >= item[0] AND found.{{ column }} < item[1]
{% if column == "term" %}
  AND CASE WHEN source.contains IS NULL OR found.term = '{{ RENAMED }}' THEN true
  ELSE found.term CONTAINS source.contains OR size(found.term) = {{ TERM_LENGTH }} END
{% endif %}
{%- endmacro %}

{# Each `key` that may be a member at some moment of $at, once. With `link`, the items are the parents of a nested list. #}
{% macro candidates(way, link) -%}
{% if link %}
  UNWIND source.items AS parent
  {{ fields.holding("found", link, "parent", "$at", 0) }} AND found.object IS NOT NULL
  WITH DISTINCT {{ fields.other("found", link) }} AS key
{% elif way == "keys" %}
  UNWIND source.items AS key
{% elif way in ("types", "names") %}
  {{ entries(way) }} AND {{ known("found") }} AND found.root IS NULL
  WITH found.key AS key
{% else %}
  {{ entries(way) }} AND {{ known("found") }} AND {{ held("found", nullable=false) }}
  WITH DISTINCT found.{{ "object" if way == "subject" else "subject" }} AS key WHERE key IS NOT NULL
{% endif %}
{%- endmacro %}

{# The candidates with their single fields `own`, each read in one pass over its predicate and not by a seek an entity. #}
{% macro sweep(way, own) -%}
CALL (source) {
  {{ candidates(way, none) }}
  RETURN key, true AS is_candidate {% for field in own %}, null AS {{ field.variable }} {% endfor %}
  {% for swept in own %}
  UNION ALL
  {{ seek_facts("f", ["valid_from", "key"], predicate=swept.predicate) }} AND {{ known("f") }} AND {{ held("f", nullable=false) }}
  RETURN f.subject AS key, null AS is_candidate {% for field in own %},
    {% if field == swept %} [f.valid_from, f.key, f{ {{ fields.properties(field) }} }] {% else %} null {% endif %} AS {{ field.variable }}
  {% endfor %}
  {% endfor %}
}
WITH key, max(is_candidate) AS is_candidate {% for field in own %}, max({{ field.variable }}) AS {{ field.variable }} {% endfor %}
WHERE is_candidate
WITH key {% for field in own %},
  [each IN [{{ field.variable }}[2]] WHERE {{ fields.fits("each", field) }}] AS {{ field.variable }}
{% endfor %}
{%- endmacro %}

{% macro of_the_types(way, link) -%}
{% if way not in ("types", "names") and not (link and link.is_inverse) %}
  WITH * WHERE {{ fields.is_of("key", "$types", 0) }}
{% endif %}
{%- endmacro %}

{# Reads fields into their variables. In a series they are taken from the facts that were read for all its points. #}
{% macro read(own, at, series=false) -%}
{% if own %}
WITH * {% for field in own %},
  {% if series %} {{ fields.values_among("all_" ~ field.variable, field, at) }}
  {% else %} {{ fields.values(field.unread, "key", at, 0) }} {% endif %} AS {{ field.variable }}
{% endfor %}
{% endif %}
{%- endmacro %}

{# A field is read only for the entities that the conditions before it have let through. #}
{% macro filter(stages, at="$at", series=false) -%}
{% for stage in stages %}
  {{ read(stage.reads, at, series) }}
  {{ "WITH *" if not stage.reads }} WHERE {{ fields.passes(stage.test, "key", at) }}
{% endfor %}
{%- endmacro %}
