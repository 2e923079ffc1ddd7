// For each anchor, a page of facts for each way to reach them; or their number.
RETURN COLLECT {
  UNWIND $anchors AS anchor
  RETURN [
  {% for way in ways %}
    {% if count %}
    // A fact from an entity to itself is reached both ways.
    COUNT { {{ select("f", way, shape) }} {{ "AND f.subject <> f.object" if not loop.first }} RETURN f }
    {% else %}
    COLLECT { {{ select("f", way, shape, paged=true) }} RETURN {{ version("f") }} }
    {% endif %}
    {{ "," if not loop.last }}
  {% endfor %}
  ]
}
