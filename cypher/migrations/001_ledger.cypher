// Only properties that never change are indexed.
CREATE CONSTRAINT erstwhile_workspace IF NOT EXISTS FOR (w:ErstwhileWorkspace) REQUIRE w.name IS UNIQUE;
CREATE CONSTRAINT erstwhile_lock IF NOT EXISTS FOR (l:ErstwhileLock) REQUIRE l.workspace IS UNIQUE;
CREATE CONSTRAINT erstwhile_entity IF NOT EXISTS FOR (e:ErstwhileEntity) REQUIRE (e.workspace, e.key) IS UNIQUE;
CREATE CONSTRAINT erstwhile_receipt IF NOT EXISTS FOR (r:ErstwhileReceipt) REQUIRE (r.workspace, r.key) IS UNIQUE;

CREATE INDEX erstwhile_entity_version IF NOT EXISTS FOR (e:ErstwhileEntityVersion) ON (e.workspace, e.key);
CREATE INDEX erstwhile_entity_type IF NOT EXISTS FOR (e:ErstwhileEntityVersion) ON (e.workspace, e.type, e.key);
CREATE INDEX erstwhile_source IF NOT EXISTS FOR (s:ErstwhileSource) ON (s.workspace, s.key);
CREATE INDEX erstwhile_predicate IF NOT EXISTS FOR (p:ErstwhilePredicate) ON (p.workspace, p.key);
CREATE INDEX erstwhile_rejection IF NOT EXISTS FOR (r:ErstwhileRejection) ON (r.workspace, r.id);

CREATE INDEX erstwhile_fact_key IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.key, f.recorded_at);
CREATE INDEX erstwhile_fact_link IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.link);
CREATE INDEX erstwhile_fact_start IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.valid_from, f.key);
CREATE INDEX erstwhile_fact_end IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.valid_until, f.key);
CREATE INDEX erstwhile_fact_predicate IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.predicate, f.valid_from, f.key);
CREATE INDEX erstwhile_fact_subject IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.subject, f.valid_from, f.key);
CREATE INDEX erstwhile_fact_object IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.object, f.valid_from, f.key);
CREATE INDEX erstwhile_fact_subject_predicate IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.subject, f.predicate, f.valid_from, f.key);
CREATE INDEX erstwhile_fact_object_predicate IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.object, f.predicate, f.valid_from, f.key);

CREATE INDEX erstwhile_statement_fact IF NOT EXISTS FOR (s:ErstwhileStatement) ON (s.workspace, s.fact, s.id);
CREATE INDEX erstwhile_statement_source IF NOT EXISTS FOR (s:ErstwhileStatement) ON (s.workspace, s.source, s.origin, s.fact);

CREATE INDEX erstwhile_change IF NOT EXISTS FOR (c:ErstwhileChange) ON (c.workspace, c.id);
CREATE INDEX erstwhile_change_predicate IF NOT EXISTS FOR (c:ErstwhileChange) ON (c.workspace, c.predicate, c.id);
CREATE INDEX erstwhile_change_subject IF NOT EXISTS FOR (c:ErstwhileChange) ON (c.workspace, c.subject, c.id);
CREATE INDEX erstwhile_change_object IF NOT EXISTS FOR (c:ErstwhileChange) ON (c.workspace, c.object, c.id);
CREATE INDEX erstwhile_change_former IF NOT EXISTS FOR (c:ErstwhileChange) ON (c.workspace, c.former, c.id);

// store/search/text.py has made the words already, so Lucene only splits them.
CREATE FULLTEXT INDEX erstwhile_search_nodes IF NOT EXISTS FOR (n:ErstwhileEntityVersion|ErstwhileSource|ErstwhileStatement) ON EACH [n.search]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}};
CREATE FULLTEXT INDEX erstwhile_search_facts IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON EACH [f.search]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}};

CREATE CONSTRAINT erstwhile_token IF NOT EXISTS FOR (t:ErstwhileToken) REQUIRE t.key IS UNIQUE;
CREATE INDEX erstwhile_proposal IF NOT EXISTS FOR (p:ErstwhileProposal) ON (p.workspace, p.id);
