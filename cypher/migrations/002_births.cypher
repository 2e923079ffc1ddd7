// For the statements and changes that births stand for. Only a first version that holds its birth is in these.
CREATE INDEX erstwhile_birth IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.born);
CREATE INDEX erstwhile_birth_predicate IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.predicate, f.born);
CREATE INDEX erstwhile_birth_subject IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.subject, f.born);
CREATE INDEX erstwhile_birth_object IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.object, f.born);
CREATE INDEX erstwhile_birth_source IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.source, f.key);
