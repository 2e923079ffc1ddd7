/** What a proposal's card and its page share. */
import { useMutation } from "@tanstack/preact-query";
import { Check, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Accept, Decline, type OfferFragment, type ProposedFragment } from "../api/generated";
import { refresh } from "../api/queries";
import { request } from "../api/transport";
import { count, sentenceCase, words } from "../lib/facts";
import { showValue } from "../lib/json";
import { useMayWrite } from "../state/access";
import { useNavigation } from "../state/navigation";
import { announce } from "../state/notice";
import { Delta } from "../ui/ChangeRow";
import { Badge, Details, FactWords, Stamp } from "../ui/parts";
import { Problem } from "../ui/states";
import { type Draft, draftOfChange } from "./drafts";

export const titleOf = (proposal: OfferFragment) => proposal.reason ?? "No reason given";

export function About({ proposal }: { proposal: OfferFragment }) {
  const { status, decidedAt, decidedBy, decisionReason } = proposal;
  const isWithdrawn = status === "DECLINED" && decidedBy && decidedBy === proposal.proposedBy;
  return (
    <Details
      rows={{
        "Proposed by": proposal.proposedBy,
        Proposed: <Stamp time={proposal.proposedAt} />,
        "Happened (UTC)": proposal.occurredAt ?? "not stated",
        [isWithdrawn ? "Withdrawn" : sentenceCase(status ?? "")]: decidedAt && (
          <>
            <Stamp time={decidedAt} />
            {decidedBy && ` by ${decidedBy}`}
          </>
        ),
        [status === "DECLINED" ? "Because" : "Note"]: decisionReason,
      }}
    />
  );
}

export function DraftWords({ draft }: { draft: Draft }) {
  const fact = draft.after ?? draft.before;
  return (
    <>
      {fact && <FactWords fact={fact} />}
      <div class="note">
        <Delta before={draft.before} after={draft.after} />
      </div>
    </>
  );
}

const LONGEST = 80;

function brief(value: unknown): string {
  const text = value === undefined ? "none" : Array.isArray(value) ? value.map(brief).join(", ") : showValue(value);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

/** A change of an entity, a source or a predicate: what it is called, and each part that would differ. */
function OtherWords({ change }: { change: ProposedFragment }) {
  const [before, after] = [change.before ?? {}, change.after ?? {}] as [
    Record<string, unknown>,
    Record<string, unknown>,
  ];
  const title = change.subjectName ?? change.subject ?? after.title ?? after.key ?? before.title ?? before.key;
  const parts = Object.keys(change.after ? { ...before, ...after } : {}).filter(
    (part) => showValue(before[part]) !== showValue(after[part]) && (part in before || after[part] !== title),
  );
  const shown = (state: typeof after, part: string) =>
    brief(part === "mergedInto" && part in state ? (change.objectName ?? state[part]) : state[part]);
  return (
    <>
      <b>{showValue(title ?? change.summary)}</b>
      <div class="note dotted">
        {parts.map((part) => (
          <span key={part}>
            {words(part.replace(/[A-Z]/g, "_$&")).toLowerCase()} {part in before && <del>{shown(before, part)}</del>}
            {part in before && " → "}
            <ins>{shown(after, part)}</ins>
          </span>
        ))}
      </div>
    </>
  );
}

export function ProposedChanges({ changes, proposal }: { changes: ProposedFragment[]; proposal: OfferFragment }) {
  return (
    <ul class="changes">
      {changes.map((change, index) => {
        const draft = draftOfChange(change);
        return (
          <li key={index} class="change">
            <Badge kind={change.kind} />
            <div>
              {draft ? <DraftWords draft={draft} /> : <OtherWords change={change} />}
              {change.quote && <blockquote class="note">{change.quote}</blockquote>}
              {draft && change.occurredAt && change.occurredAt !== proposal.occurredAt && (
                <div class="note">Happened (UTC) {change.occurredAt}</div>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** `only` has the numbers of the statements to accept, if not all. A proposer can only withdraw. */
export function Decision({ proposal, only }: { proposal: OfferFragment; only?: number[] }) {
  const { key, stale } = proposal;
  const { slide } = useNavigation();
  const mayWrite = useMayWrite();
  const [reason, setReason] = useState("");
  const decide = useMutation({
    // The choice is passed in: a mutation gets its new closure only after the next paint.
    async mutationFn(choice: { only?: number[] } | { reason: string | null }) {
      const payload =
        "reason" in choice
          ? { commit: null, ...(await request(Decline, { key, ...choice })).proposalDecline }
          : (await request(Accept, { key, ...choice })).proposalAccept;
      if (payload.userErrors.length) throw new Error(payload.userErrors.map((error) => error.message).join(" "));
      if (payload.commit) {
        announce(`Accepted: ${count(payload.commit.changes.totalCount ?? 0, "change")} recorded.`);
        slide({ asOf: "now" });
      } else announce(`${mayWrite ? "Declined" : "Withdrawn"}. Nothing was recorded.`);
    },
    // A refusal, too, means that the proposal is no longer as it is shown.
    onSettled: refresh,
  });
  const waits = proposal.status === "PENDING";
  return (
    <>
      {decide.error && <Problem>{decide.error.message}</Problem>}
      {waits && stale && (
        <Problem>
          The record has changed since this was proposed, so it can only be {mayWrite ? "declined" : "withdrawn"}.
        </Problem>
      )}
      {waits && (
        <div class="line decision">
          <input
            aria-label={`Reason for ${mayWrite ? "declining" : "withdrawing"}`}
            placeholder={`Reason, if you ${mayWrite ? "decline" : "withdraw"}`}
            value={reason}
            onInput={(event) => setReason(event.currentTarget.value)}
          />
          <button
            type="button"
            disabled={decide.isPending}
            onClick={() => decide.mutate({ reason: reason.trim() || null })}
          >
            <X size={14} /> {mayWrite ? "Decline" : "Withdraw"}
          </button>
          {mayWrite && !stale && (
            <button
              type="button"
              class="primary"
              disabled={decide.isPending || only?.length === 0}
              onClick={() => decide.mutate({ only })}
            >
              <Check size={14} /> {only ? `Accept ${only.length.toLocaleString("en")}` : "Accept"}
            </button>
          )}
        </div>
      )}
    </>
  );
}
