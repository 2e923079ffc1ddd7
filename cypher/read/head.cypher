// The id of the last change before $before.
RETURN COLLECT {
  {{ seek("c", "ErstwhileChange", ["id"], even_hidden=true) }} AND c.id < $before
  WITH c {{ index_order("c", ["id"], descending=true) }} LIMIT 1 RETURN c.id
}[0]
