MATCH (t:ErstwhileToken {key: $key}) SET t.revoked_at = coalesce(t.revoked_at, $now)
