// For each source, its passages past $after; or their number.
RETURN COLLECT {
  UNWIND $sources AS key
  RETURN {{ "COUNT" if count else "COLLECT" }} {
    {{ seek("p", kinds.PASSAGE.label, ["start"], key="key") }} AND {{ known("p") }} AND p.text <> ''
    {% if not count %} AND p.start > $after WITH p {{ index_order("p", ["key", "start"]) }} LIMIT $limit RETURN {{ passage("p") }} {% endif %}
  }
}
