MATCH (l:ErstwhileWriteLock {workspace: $workspace}) SET l.held = true REMOVE l.held
