// A link's facts by their end, so that a commit need not look at those that were over before it; and the exceptions.
CREATE INDEX erstwhile_fact_link_end IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.link, f.valid_until);
CREATE INDEX erstwhile_fact_stray IF NOT EXISTS FOR ()-[f:ERSTWHILE_FACT]-() ON (f.workspace, f.stray);
CREATE INDEX erstwhile_statement_stray IF NOT EXISTS FOR (s:ErstwhileStatement) ON (s.workspace, s.stray);
DROP INDEX erstwhile_fact_link IF EXISTS;
