// Those of $keys that are at neither end of any fact in view.
UNWIND $keys AS key
WITH key WHERE
{% for end in ("subject", "object") %}
  NOT EXISTS { {{ seek_facts("f", ["valid_from", "key"], **{end: "key"}) }} AND {{ known("f") }} AND {{ held("f") }} }
  {{ "AND" if not loop.last }}
{% endfor %}
RETURN collect(key)
