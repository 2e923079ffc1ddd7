import { useQuery } from "@tanstack/preact-query";
import { ProposalCounts, Proposals } from "../api/generated";
import { usePages } from "../api/queries";
import { request } from "../api/transport";
import { count } from "../lib/facts";
import { ReviewSection } from "../pages/ReviewSection";
import { useMayEdit, useMayWrite } from "../state/access";
import { Link, toProposal, useNavigation } from "../state/navigation";
import { GraphiQL } from "../ui/parts";
import { About, Decision, ProposedChanges, titleOf } from "./parts";

// A proposal is not a change, so the live feed does not announce it.
const POLL_MS = 15_000;

const TABS = [
  { status: "PENDING", name: "waiting", none: "None is waiting." },
  { status: "ACCEPTED", name: "accepted", none: "None was accepted." },
  { status: "DECLINED", name: "declined", none: "None was declined." },
] as const;

export function ProposalsSection() {
  const { route } = useNavigation();
  const [mayEdit, mayWrite] = [useMayEdit(), useMayWrite()];
  const tab = TABS.find(({ name }) => name === route.proposals) ?? TABS[0];
  const variables = { status: tab.status, newestFirst: tab.status !== "PENDING" };
  const read = usePages(Proposals, variables, (result) => result.proposals, mayEdit, POLL_MS);
  const counts = useQuery({
    queryKey: [ProposalCounts.name],
    queryFn: () => request(ProposalCounts, {}),
    enabled: mayEdit,
    refetchInterval: POLL_MS,
  }).data;
  if (!mayEdit) return null;
  return (
    <ReviewSection
      title="Proposals"
      about={mayWrite ? "Edits that no read sees until you accept them." : "Your edits, and what writers decided."}
      none={tab.none}
      link={<GraphiQL operation={Proposals} variables={variables} compact />}
      filter={
        <nav class="segments" aria-label="Proposals by status">
          {TABS.map(({ status, name }) => (
            <Link key={name} to={{ proposals: name }} aria-current={name === tab.name}>
              {name} {counts?.[status].totalCount?.toLocaleString("en")}
            </Link>
          ))}
        </nav>
      }
      read={read}
    >
      {({ facts, others, ...proposal }) => {
        const shown = [...facts.nodes, ...others.nodes];
        const total = (facts.totalCount ?? 0) + (others.totalCount ?? 0);
        return (
          <>
            <h3>{titleOf(proposal)}</h3>
            <About proposal={proposal} />
            <ProposedChanges changes={shown} proposal={proposal} />
            <p class="note">
              {total > shown.length &&
                `These are ${shown.length} of ${count(total, "change")}, ${facts.totalCount?.toLocaleString("en")} of them to facts. `}
              <Link to={toProposal(proposal.key)}>Open the whole proposal</Link>
            </p>
            <Decision proposal={proposal} />
          </>
        );
      }}
    </ReviewSection>
  );
}
