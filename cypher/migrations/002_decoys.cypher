// Each takes a value that a new lock or token of format 1 would need. No secret matches these tokens, and they keep an
// older server from finding none, and opening. Returns whether nothing else is left.
MERGE (:ErstwhileLock {live: false, decoy: true})
FOREACH (role IN $roles |
  MERGE (:ErstwhileToken {role: role, decoy: true, key: role, name: role, digest: role, created_at: 0, expires_at: 0}))
RETURN NOT EXISTS { (n:ErstwhileLock|ErstwhileToken) WHERE n.decoy IS NULL }
