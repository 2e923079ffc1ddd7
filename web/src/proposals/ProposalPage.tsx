import { useState } from "preact/hooks";
import { type OfferFragment, ProposalDetail, ProposedChanges, ProposedStatements } from "../api/generated";
import { usePages, useRead } from "../api/queries";
import { count } from "../lib/facts";
import { useMayWrite } from "../state/access";
import { useNavigation } from "../state/navigation";
import { PageHead } from "../ui/Page";
import { GraphiQL } from "../ui/parts";
import { Empty, Loaded } from "../ui/states";
import { About, ProposedChanges as ChangeList, Decision, titleOf } from "./parts";
import { Statements } from "./Statements";

function Changes({ proposal, ofFacts }: { proposal: OfferFragment; ofFacts: boolean }) {
  const variables = { key: proposal.key, ofFacts };
  const read = usePages(ProposedChanges, variables, (result) => result.proposal?.changes);
  if (read.total === 0) return null;
  return (
    <section class="review">
      <div class="line">
        <div class="grow">
          <h2>{ofFacts ? "Changes to facts" : "Other changes"}</h2>
          <p class="note">{read.total && `${count(read.total, "change")}, if all of it is accepted.`}</p>
        </div>
        <GraphiQL operation={ProposedChanges} variables={variables} compact />
      </div>
      <Loaded read={read}>{(changes) => <ChangeList changes={changes} proposal={proposal} />}</Loaded>
    </section>
  );
}

function Review({ proposal }: { proposal: OfferFragment }) {
  const read = usePages(ProposedStatements, { key: proposal.key }, (result) => result.proposal?.statements);
  const [leftOut, set] = useState<ReadonlySet<number>>(new Set());
  const all = Array.from({ length: read.total ?? 0 }, (_, index) => index + 1);
  const chosen = all.filter((number) => !leftOut.has(number));
  const choosing = useMayWrite() && proposal.status === "PENDING" && !proposal.stale;
  const doubtful = read.data?.filter(({ doubts }) => doubts.length).map(({ number }) => number) ?? [];
  // What has not been loaded may have doubts too.
  const unseen = all.slice(read.data?.length);
  return (
    <>
      <About proposal={proposal} />
      {read.total !== 0 && (
        <section class="review">
          <div class="line wraps">
            <div class="grow">
              <h2>Statements</h2>
              <p class="note" role="status">
                {choosing &&
                  read.data &&
                  `${chosen.length.toLocaleString("en")} of ${all.length.toLocaleString("en")} chosen. `}
                A true quote does not make a true fact. Leaving one out withdraws nothing that is on record.
              </p>
            </div>
            {choosing && (
              <fieldset class="actions" aria-label="Choose">
                <button type="button" onClick={() => set(new Set())}>
                  All
                </button>
                {doubtful.length > 0 && (
                  <button type="button" onClick={() => set(new Set([...doubtful, ...unseen]))}>
                    {unseen.length ? "Those shown with no doubt" : "Those with no doubt"}
                  </button>
                )}
                <button type="button" onClick={() => set(new Set(all))}>
                  None
                </button>
              </fieldset>
            )}
          </div>
          <Loaded read={read}>
            {(statements) => <Statements statements={statements} choice={choosing ? { leftOut, set } : undefined} />}
          </Loaded>
        </section>
      )}
      <Changes proposal={proposal} ofFacts />
      <Changes proposal={proposal} ofFacts={false} />
      <footer class="verdict">
        <Decision proposal={proposal} only={leftOut.size ? chosen : undefined} />
      </footer>
    </>
  );
}

export function ProposalPage() {
  const variables = { key: useNavigation().route.proposal };
  const read = useRead(ProposalDetail, variables);
  const proposal = read.data?.proposal;
  const about = proposal?.status === "PENDING" ? "No read sees this proposal until it is accepted." : "A proposal.";
  return (
    <div class="page wide">
      <PageHead title={proposal ? titleOf(proposal) : "Proposal"} about={about}>
        <GraphiQL operation={ProposedStatements} variables={variables} />
      </PageHead>
      <Loaded read={read}>
        {() =>
          !proposal ? (
            <Empty title="No such proposal">A writer sees every proposal, and a proposer only its own.</Empty>
          ) : proposal.status === "ERASED" ? (
            <Empty title="Erased">It spoke of something that has been erased, so its contents are gone.</Empty>
          ) : (
            <Review key={proposal.key} proposal={proposal} />
          )
        }
      </Loaded>
    </div>
  );
}
