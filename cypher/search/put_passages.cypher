// Stores passages, in the place of those that have the same ids.
UNWIND $rows AS row
MERGE (p:ErstwhilePassage {workspace: $workspace, id: row.id}) SET p = row
