// With no progress, the step is finished.
MERGE (m:ErstwhileMigration {name: $name}) SET m.progress = $progress
