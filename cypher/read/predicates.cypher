// Every predicate that has been declared or used, by key.
{{ seek("p", "ErstwhilePredicate", ["key"]) }} AND {{ known("p") }}
WITH p {{ index_order("p", ["key"]) }}
RETURN collect(properties(p))
