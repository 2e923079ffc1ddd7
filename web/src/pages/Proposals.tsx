import { useMutation } from "@tanstack/preact-query";
import { Check, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Accept, Decline, Proposals, type ProposalsQuery } from "../api/generated";
import { refresh, usePages } from "../api/queries";
import { request } from "../api/transport";
import { Shortfall } from "../panels/FactPanel";
import { useMayEdit, useMayWrite } from "../state/access";
import { gist } from "../ui/ChangeRow";
import { Badge, Details, GraphiQL, Stamp } from "../ui/parts";
import { Problem } from "../ui/states";
import { ReviewSection } from "./ReviewSection";

type Proposal = ProposalsQuery["proposals"]["nodes"][number];

function Decision({ proposal }: { proposal: Proposal }) {
  const { key, stale } = proposal;
  const [reason, setReason] = useState("");
  const decide = useMutation({
    async mutationFn({ accept, why }: { accept: boolean; why?: string }) {
      const { userErrors } = accept
        ? (await request(Accept, { key })).proposalAccept
        : (await request(Decline, { key, reason: why || null })).proposalDecline;
      if (userErrors.length) throw new Error(userErrors.map((error) => error.message).join(" "));
      await refresh();
    },
  });
  return (
    <>
      {decide.error && <Problem>{decide.error.message}</Problem>}
      <div class="line decision">
        <input
          aria-label="Reason for declining"
          placeholder="Reason, if you decline"
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
        <button
          type="button"
          disabled={decide.isPending}
          onClick={() => decide.mutate({ accept: false, why: reason.trim() })}
        >
          <X size={14} /> Decline
        </button>
        {!stale && (
          <button
            type="button"
            class="primary"
            disabled={decide.isPending}
            onClick={() => decide.mutate({ accept: true })}
          >
            <Check size={14} /> Accept
          </button>
        )}
      </div>
    </>
  );
}

export function ProposalsSection() {
  const [mayEdit, mayWrite] = [useMayEdit(), useMayWrite()];
  // A proposal is not a change, so the live feed does not announce it.
  const read = usePages(Proposals, {}, (result) => result.proposals, mayEdit, 15_000);
  if (!mayEdit) return null;
  return (
    <ReviewSection
      title="Proposals"
      about={mayWrite ? "Edits that no read sees until you accept them." : "Your edits that wait for a writer."}
      none="None is waiting."
      link={<GraphiQL operation={Proposals} variables={{}} compact />}
      read={read}
    >
      {(proposal) => (
        <>
          <h3>{proposal.reason ?? "No reason given"}</h3>
          <Details
            rows={{
              "Proposed by": proposal.proposedBy,
              Proposed: <Stamp time={proposal.proposedAt} />,
              "Happened (UTC)": proposal.occurredAt ?? "not stated",
            }}
          />
          <ul class="changes">
            {proposal.changes.nodes.map((change, index) => (
              <li key={index} class="change">
                <Badge kind={change.kind} />
                <div>
                  {gist(change)}
                  {change.quote && <blockquote class="note">{change.quote}</blockquote>}
                  {change.occurredAt !== proposal.occurredAt && change.occurredAt && (
                    <div class="note">Happened (UTC) {change.occurredAt}</div>
                  )}
                </div>
              </li>
            ))}
          </ul>
          <Shortfall connection={proposal.changes} />
          {proposal.stale && (
            <Problem>The record has changed since this was proposed, so it can only be declined.</Problem>
          )}
          {mayWrite && <Decision proposal={proposal} />}
        </>
      )}
    </ReviewSection>
  );
}
