// The id of the last change before $before.
CALL () { {% call seek_changes("c", ["id"], even_hidden=true) %}
  AND c.id < $before WITH c {{ index_order("c", ["id"], descending=true) }} LIMIT 1 RETURN c.id AS id
{% endcall %} }
RETURN max(id)
