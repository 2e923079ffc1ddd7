// Makes the node that migrations lock a single one, even when two processes start together.
CREATE CONSTRAINT erstwhile_schema IF NOT EXISTS FOR (s:ErstwhileSchema) REQUIRE s.name IS UNIQUE
