// A page of the live facts that have the given subject, predicate or object; with `open`, those that have no end.
{% set values = {} %}{% for name in columns %}{% set _ = values.update({name: "$" ~ name}) %}{% endfor %}
{{ by_start("f", values, live("f") ~ (" AND f.valid_until = %d" % FOREVER if open else ""), "$after", "$limit") }}
RETURN collect({{ version("f") }})
