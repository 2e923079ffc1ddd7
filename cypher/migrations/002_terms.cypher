CREATE INDEX erstwhile_fact_term IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.predicate, f.term, f.subject);
CREATE INDEX erstwhile_fact_instant IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.predicate, f.instant, f.subject);
CREATE INDEX erstwhile_entity_term IF NOT EXISTS FOR (e:ErstwhileEntityVersion) ON (e.workspace, e.type, e.term, e.key);
