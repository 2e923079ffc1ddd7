CREATE CONSTRAINT erstwhile_write_lock IF NOT EXISTS FOR (l:ErstwhileWriteLock) REQUIRE l.workspace IS UNIQUE;
CREATE CONSTRAINT erstwhile_bearer_token IF NOT EXISTS FOR (t:ErstwhileBearerToken) REQUIRE t.key IS UNIQUE;
