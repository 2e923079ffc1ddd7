// A fact cannot be without its entities, so the nodes tell.
RETURN NOT (
{% for kind in kinds.KINDS if kind != kinds.FACT %}
  EXISTS { {{ seek_kind("row", kind) }} } {{ "OR" if not loop.last }}
{% endfor %}
)
