// Whether $predicates have fewer than $limit versions between them.
RETURN COUNT {
  UNWIND $predicates AS wanted
  {{ seek_facts("f", ["valid_from", "key"], predicate="wanted") }}
  RETURN f LIMIT $limit
} < $limit
