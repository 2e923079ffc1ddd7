// A page of the live facts that have the given subject, predicate or object; with `open`, those that have no end.
{% set values = {} %}{% for name in columns %}{% set _ = values.update({name: "$" ~ name}) %}{% endfor %}
{{ seek_facts("f", ["valid_from", "key"], **values) }} AND {{ past("f", "valid_from", "key") }} AND {{ live("f") }}
{% if open %} AND f.valid_until = {{ FOREVER }} {% endif %}
WITH f {{ index_order("f", columns | list + ["valid_from", "key"]) }} LIMIT $limit
RETURN collect({{ version("f") }})
