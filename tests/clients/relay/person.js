// Input for the Relay compiler; never run.
graphql`
  query personQuery($at: WorldTime) {
    entity(key: "ada", at: $at) {
      ...person_scores
    }
  }
`;

graphql`
  fragment person_scores on Entity
  @refetchable(queryName: "personScoresQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 2 }, after: { type: "String" }) {
    name
    facts(predicate: "score", first: $first, after: $after) @connection(key: "person_facts") {
      edges {
        node {
          value
        }
      }
    }
  }
`;
