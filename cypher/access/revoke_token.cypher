WITH true AS asked WHERE {{ format_is_ours() }}
OPTIONAL MATCH (t:ErstwhileBearerToken {key: $key}) SET t.revoked_at = coalesce(t.revoked_at, $now)
RETURN true
