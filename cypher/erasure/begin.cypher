// Until this node is gone, any server finishes the erasure. It goes with the commit that ends it.
MERGE (e:ErstwhileErasure {workspace: $workspace}) SET e += $job
