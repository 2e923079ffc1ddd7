CREATE INDEX erstwhile_predicate_grant IF NOT EXISTS FOR (p:ErstwhilePredicate) ON (p.workspace, p.restricted_to);
CREATE INDEX erstwhile_disclosure IF NOT EXISTS FOR (d:ErstwhileDisclosure) ON (d.workspace, d.source, d.predicate, d.id);
