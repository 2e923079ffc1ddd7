{# Whether no newer release has taken the store over. Every write asks, under its lock if it has one. #}
{% macro format_is_ours() -%}
EXISTS { (store:ErstwhileSchema {name: 'erstwhile'}) WHERE store.version = {{ FORMAT_VERSION }} }
{%- endmacro %}
