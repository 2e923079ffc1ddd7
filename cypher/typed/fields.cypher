{# The fields of a typed entity, and filters on them: the twin of domain/typed/timelines.py at one moment.
   `field` and `test` are shapes of store/typed/shapes.py. `key` is the entity's, `at` a period as `held` takes it,
   and `n` counts the links that were followed, to keep the variables of each apart. #}

{% macro entity_row(e, key) -%}
{{ seek(e, "ErstwhileEntityVersion", key=key) }} AND {{ known(e) }}
{%- endmacro %}

{% macro is_of(key, types, n) -%}
EXISTS { {{ entity_row("typed%d" % n, key) }} AND typed{{ n }}.type IN {{ types }} }
{%- endmacro %}

{% macro other(x, field) -%}
{{ x }}.{{ "subject" if field.is_inverse else "object" }}
{%- endmacro %}

{% macro column(field) -%}
{{ "instant" if field.kind == "WorldTime" else "term" }}
{%- endmacro %}

{# What tells two values apart. #}
{% macro identity(x, field) -%}
{{ other(x, field) if field.kind == "entity" else "[%s.term, %s.value]" % (x, x) }}
{%- endmacro %}

{% macro is_int(x) -%}
({{ x }}.value IS :: INTEGER NOT NULL AND {{ -INT_LIMIT }} <= {{ x }}.value < {{ INT_LIMIT }})
{%- endmacro %}

{# Whether a link leads to the right type costs a seek, so `leads_to` asks it apart, and last. #}
{% macro fits(x, field) -%}
coalesce({{ {
  "String": x ~ ".term STARTS WITH 's'",
  "enum": "%s.term STARTS WITH 's' AND %s.value IN %s" % (x, x, field.allowed),
  "Int": is_int(x),
  "Float": "CASE WHEN %s.term STARTS WITH 'n' THEN abs(toFloat(%s.value)) < Infinity END" % (x, x),
  "Decimal": x ~ ".term STARTS WITH 'n'",
  "Boolean": x ~ ".term STARTS WITH 'b'",
  "WorldTime": x ~ ".instant IS NOT NULL",
  "JSON": x ~ ".term IS NOT NULL",
  "entity": x ~ ".object IS NOT NULL",
}[field.kind] }}, false)
{%- endmacro %}

{% macro leads_to(x, field, n) -%}
{{ "true" if field.is_inverse else is_of(x ~ ".object", field.allowed, n) }}
{%- endmacro %}

{# A field's facts on record, at any time. #}
{% macro standing(f, field, key) -%}
{{ seek_facts(f, ["valid_from", "key"], **{"object" if field.is_inverse else "subject": key, "predicate": field.predicate}) }}
AND {{ known(f) }}
{%- endmacro %}

{% macro latest_first(f, field) -%}
WITH {{ f }} {{ index_order(f, ["object" if field.is_inverse else "subject", "predicate", "valid_from", "key"], descending=true) }}
{%- endmacro %}

{# Those that hold. An inverse has only the facts by which a field of the right type points here. #}
{% macro holding(f, field, key, at, n) -%}
{{ standing(f, field, key) }} AND {{ held(f, at=at, nullable=false) }}
{% if field.is_inverse %}
  AND CASE WHEN {{ is_of(f ~ ".subject", field.allowed, n) }}
  THEN {{ wins(f, field.forward, at, n + 1) if field.origin == "inverse of single" else "true" }} END
{% endif %}
{%- endmacro %}

{# The facts that give a field its values, fitting or not: of a single field, only the winner. #}
{% macro counting(f, field, key, at, n) -%}
{{ holding(f, field, key, at, n) }}
{% if not field.is_list %} {{ latest_first(f, field) }} LIMIT 1 {% endif %}
{%- endmacro %}

{% macro wins(f, field, at, n) -%}
COLLECT { {{ counting("rival%d" % n, field, f ~ ".subject", at, n) }} RETURN rival{{ n }} } = [{{ f }}]
{%- endmacro %}

{# What is asked of a fact later, as part of a map: the store is slow to ask again. #}
{% macro properties(field) -%}
{{ {
  "entity": ".object", "Int": ".term, .value", "WorldTime": ".term, .value, .instant",
  "Float": ".term, .value, .limbs", "Decimal": ".term, .value, .limbs",
}.get(field.kind, ".term, .value, .whole_term") }}
{%- endmacro %}

{# Each name that an entity has had, in the form of a fact. #}
{% macro names(key, n) -%}
{% set e = "named%d" % n %}
coalesce(COLLECT { {{ entity_row(e, key) }} RETURN CASE WHEN {{ e }}.renamings IS NULL
  THEN [{{ e }}{value: {{ e }}.name, .term, .whole_term, valid_from: {{ BEGINNING }}, valid_until: {{ FOREVER }}}]
  ELSE [i IN range(0, size({{ e }}.renamings)) | {
    value: {{ e }}.names[i], term: left({{ e }}.name_terms[i], {{ TERM_LENGTH }}), whole_term: {{ e }}.name_terms[i],
    valid_from: ([{{ BEGINNING }}] + {{ e }}.renamings)[i], valid_until: coalesce({{ e }}.renamings[i], {{ FOREVER }})
  }] END
}[0], [])
{%- endmacro %}

{# The `values` of a field, out of a list of its facts that is latest first. #}
{% macro values_among(facts, field, at) -%}
[each IN [each IN {{ facts }} WHERE {{ held("each", at=at, nullable=false) }}]{{ "[..1]" if not field.is_list }} WHERE {{ fits("each", field) }}]
{%- endmacro %}

{# A list of the facts that count for a field and fit it. #}
{% macro values(field, key, at, n) -%}
{% if field.variable %}
  {{ field.variable }}
{% elif field.origin == "name" %}
  {{ values_among(names(key, n), field, at) }}
{% else %}
  {% set f = "f%d" % n %}
  [each IN COLLECT { {{ counting(f, field, key, at, n) }} RETURN {{ f }} } WHERE {{ fits("each", field) }}]
{% endif %}
{%- endmacro %}

{% macro length(field, key, at, n) -%}
{% set x = "x%d" % n %}
COUNT {
  UNWIND {{ values(field, key, at, n) }} AS {{ x }}
  {% if field.kind == "entity" %} WITH {{ x }} WHERE {{ leads_to(x, field, n) }} {% endif %}
  RETURN DISTINCT {{ identity(x, field) }}
}
{%- endmacro %}

{# `checks` are pairs of an operator and a parameter. #}
{% macro compares(checks, rank, exact, whole) -%}
(true {% for operator, operand in checks %} AND
  {% if operator == "is" %} {{ exact }} IN {{ operand }}
  {% elif operator == "contains" %} {{ whole }} CONTAINS {{ operand }}
  {% else %} {{ rank }} {{ operator }} {{ operand }} {% endif %}
{% endfor %})
{%- endmacro %}

{% macro has_issue(kind, field, key, at, n) -%}
{% set f = "f%d" % n %}
{% if kind == "CONFLICT" %}
  COUNT { {{ holding(f, field, key, at, n) }} RETURN DISTINCT {{ f }}.link, {{ qualifiers_of(f) }} } > 1
{% elif kind == "UNCERTAIN" %}
  EXISTS {
    {{ standing(f, field, key) }}
    AND CASE WHEN {{ held(f, "POSSIBLE", at, nullable=false) }} THEN NOT {{ held(f, "CERTAIN", at, nullable=false) }} END
    {% if field.is_inverse %} AND {{ is_of(f ~ ".subject", field.allowed, n) }} {% endif %}
  }
{% else %}
  any(x{{ n }} IN COLLECT { {{ counting(f, field, key, at, n) }} RETURN {{ f }} }
    WHERE NOT {{ leads_to("x%d" % n, field, n) if field.kind == "entity" else fits("x%d" % n, field) }})
{% endif %}
{%- endmacro %}

{# True or false, never null. A CASE keeps its parts in order, and keeps the planner from multiplying them out. #}
{% macro passes(test, key, at, n=0) -%}
{% set x, field = "x%d" % n, test.field %}
{% if test.operator in ("and", "or") %}
  {% set decisive = test.operator == "or" %}
  {% if test.parts %}
  CASE {% for part in test.parts %} WHEN {{ "NOT" if not decisive }} ({{ passes(part, key, at, n) }}) THEN {{ decisive | lower }} {% endfor %} ELSE
  {% endif %} {{ (not decisive) | lower }} {{ "END" if test.parts }}
{% elif test.operator == "not" %}
  NOT ({{ passes(test.parts[0], key, at, n) }})
{% elif test.operator == "key" %}
  {% set plain = "coalesce(COLLECT { %s RETURN keyed%d.plain_key }[0], %s)" % (entity_row("keyed%d" % n, key), n, key) %}
  {{ compares(test.checks, key, key, plain) }}
{% elif test.operator == "count" %}
  any(size{{ n }} IN [{{ length(field, key, at, n) }}] WHERE {{ compares(test.checks, "size%d" % n, none, none) }})
{% elif test.operator in ("has", "links to") %}
  any({{ x }} IN {{ values(field, key, at, n) }} WHERE
  {% if test.operator == "links to" %}
    {{ compares(test.checks, other(x, field), none, none) }}
  {% elif field.kind == "entity" %}
    CASE WHEN {{ passes(test.parts[0], other(x, field), at, n + 1) }} THEN {{ leads_to(x, field, n) }} ELSE false END
  {% else %}
    {{ compares(test.checks, x ~ "." ~ column(field), x ~ ".value", "substring(coalesce(%s.whole_term, %s.term), 1)" % (x, x)) }}
  {% endif %})
{% else %}
  {{ has_issue(test.operator, field, key, at, n) }}
{% endif %}
{%- endmacro %}

{# What an entity is sorted by, at the end of a path of links. #}
{% macro rank(path, key, at, n=0) -%}
{% set x, field = "x%d" % n, path[0] %}
{% if field.origin == "key" %}
  {{ key }}
{% elif field.is_list %}
  {{ length(field, key, at, n) }}
{% elif field.kind == "entity" %}
  [{{ x }} IN {{ values(field, key, at, n) }} WHERE {{ leads_to(x, field, n) }} | {{ rank(path[1:], other(x, field), at, n + 1) }}][0]
{% else %}
  [{{ x }} IN {{ values(field, key, at, n) }} | {{ x }}.{{ column(field) }}][0]
{% endif %}
{%- endmacro %}
