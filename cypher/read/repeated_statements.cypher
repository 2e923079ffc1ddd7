// For each of $keys that has more than one, [key, the statements filed under it].
UNWIND $keys AS key
WITH key, COLLECT { {{ seek("s", "ErstwhileStatement", ["id"], fact="key") }} AND {{ known("s") }} RETURN s } AS statements
WHERE size(statements) > 1
RETURN collect([key, [s IN statements | {{ statement("s") }}]])
