// Every token that is not revoked; or null if the counts are still $seen. A token is only ever added, and revoked once.
MATCH (t:ErstwhileBearerToken)
WITH collect(t) AS tokens
WITH tokens, [t IN tokens WHERE t.revoked_at IS NULL] AS live
WITH live, [size(tokens), size(live)] AS counts
RETURN counts, CASE WHEN counts <> $seen THEN [t IN live | properties(t)] END
