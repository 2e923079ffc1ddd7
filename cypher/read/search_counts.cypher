// For each word, how many rows in the view hold it: up to $limit of each kind.
{{ planned_once() }}
RETURN COLLECT {
  UNWIND $queries AS asked
  RETURN {% for kind in searched %}
    COUNT { {{ found(kind, "asked." ~ kind.part) }} RETURN row LIMIT $limit } {{ "+" if not loop.last }}
  {% endfor %}
}
