// Those of the facts that anyone but $source ever asserted or corrected.
UNWIND $keys AS key
WITH key WHERE EXISTS {
  {{ seek("s", "ErstwhileStatement", ["id"], fact="key") }} AND s.kind IN ["ASSERTION", "CORRECTION"] AND coalesce(s.source <> $source, true)
}
RETURN collect(key)
