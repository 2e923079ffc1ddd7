// For each entity, the keys at the other end of its facts, each once and in order; or their number.
RETURN COLLECT {
  UNWIND $anchors AS anchor
  RETURN {{ "COUNT" if count else "COLLECT" }} {
    CALL (anchor) {
    {% for way in ways %}
      {{ select("f", way, shape) }} AND f.object IS NOT NULL
      RETURN DISTINCT f.{{ "object" if way == "subject" else "subject" }} AS other
      {{ "UNION" if not loop.last }}
    {% endfor %}
    }
    {% if count %}
    RETURN other
    {% else %}
    WITH other WHERE other > $after
    RETURN other ORDER BY other LIMIT $limit
    {% endif %}
  }
}
