// The peer at its best: production mode, an indexed key, and times as plain numbers, which spares it APOC and any
// formatting. With JIT=1 its queries are compiled.
import { createServer } from "node:http";
import { useGraphQlJit } from "@envelop/graphql-jit";
import { Neo4jGraphQL } from "@neo4j/graphql";
import { createYoga } from "graphql-yoga";
import neo4j from "neo4j-driver";

const typeDefs = `
  type PeerEntity @node {
    key: ID!
    name: String!
    facts: [PeerEntity!]! @relationship(type: "PEER_FACT", direction: OUT, properties: "PeerFact")
  }
  type PeerFact @relationshipProperties {
    key: ID!
    predicate: String!
    confidence: Float
    valid_from: Float!
    valid_until: Float!
    recorded_at: Float!
    invalidated_at: Float!
  }
  type PeerPerson @node {
    key: String!
    name: String
    title: String
    salary: Int
    department: [PeerDepartment!]! @relationship(type: "PEER_WORKS_IN", direction: OUT)
  }
  type PeerDepartment @node {
    key: String!
    name: String
  }`;

const { URI, USER, PASSWORD, JIT } = process.env;
const driver = neo4j.driver(URI, neo4j.auth.basic(USER, PASSWORD), {
  telemetryDisabled: true,
  notificationFilter: { minimumSeverityLevel: "OFF" },
});
const yoga = createYoga({
  schema: await new Neo4jGraphQL({ typeDefs, driver }).getSchema(),
  context: { sessionConfig: { database: "neo4j" } },
  plugins: JIT === "1" ? [useGraphQlJit()] : [],
  logging: false,
  cors: false,
});
const server = createServer({ keepAliveTimeout: 3_600_000 }, yoga);
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
