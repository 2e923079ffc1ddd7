{# As much of a link as it takes to walk along it. #}
{% macro step(f) -%}
[{{ f }}.valid_from, {{ f }}.key, {{ f }}.valid_until, {{ f }}.subject, {{ f }}.object]
{%- endmacro %}
