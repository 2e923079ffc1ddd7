CREATE INDEX erstwhile_snapshot IF NOT EXISTS FOR (s:ErstwhileSnapshot) ON (s.workspace, s.source, s.date)
