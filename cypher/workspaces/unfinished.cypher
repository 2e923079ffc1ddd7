// The workspaces whose deletion, and those in which an erasure, has begun and not ended.
RETURN COLLECT { MATCH (w:ErstwhileWorkspace) WHERE w.deleting RETURN w.name },
       COLLECT { MATCH (e:ErstwhileErasure) RETURN DISTINCT e.workspace }
