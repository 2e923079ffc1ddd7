CREATE INDEX erstwhile_model IF NOT EXISTS FOR (m:ErstwhileModel) ON (m.workspace, m.key);
