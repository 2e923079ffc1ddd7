// Those of the facts that anyone but $source ever asserted or corrected.
UNWIND $keys AS key
WITH key WHERE EXISTS { {% call seek_statements("s", ["id"], fact="key") %}
  AND s.kind IN ["ASSERTION", "CORRECTION"] AND coalesce(s.source <> $source, true)
{% endcall %} }
RETURN collect(key)
