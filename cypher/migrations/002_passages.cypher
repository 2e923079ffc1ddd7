CREATE CONSTRAINT erstwhile_passage IF NOT EXISTS FOR (p:ErstwhilePassage) REQUIRE (p.workspace, p.id) IS UNIQUE;
CREATE INDEX erstwhile_passage_source IF NOT EXISTS FOR (p:ErstwhilePassage) ON (p.workspace, p.key, p.start);
CREATE INDEX erstwhile_passage_line IF NOT EXISTS FOR (p:ErstwhilePassage) ON (p.workspace, p.line, p.place);
CREATE FULLTEXT INDEX erstwhile_search_passages IF NOT EXISTS FOR (p:ErstwhilePassage) ON EACH [p.search]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace', `fulltext.eventually_consistent`: false}};
CREATE CONSTRAINT erstwhile_vector IF NOT EXISTS FOR (v:ErstwhileVector) REQUIRE (v.workspace, v.key, v.id) IS UNIQUE;
