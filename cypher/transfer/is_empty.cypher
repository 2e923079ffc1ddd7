// A fact cannot be without its entities, so the nodes tell.
RETURN NOT (
{% for label, columns in nodes %}
  EXISTS { {{ seek("row", label, columns) }} } {{ "OR" if not loop.last }}
{% endfor %}
)
