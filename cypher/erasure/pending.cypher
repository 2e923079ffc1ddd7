MATCH (e:ErstwhileErasure {workspace: $workspace}) RETURN e.kind, e.key, e.actor, e.reason
