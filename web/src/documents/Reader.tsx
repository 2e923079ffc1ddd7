import { ArrowLeft, Info, ListChecks, TriangleAlert } from "lucide-preact";
import { DocumentFacts, type DocumentFactsQuery, DocumentProposals, DocumentText } from "../api/generated";
import { together, usePages, useRead } from "../api/queries";
import { count, span } from "../lib/facts";
import { showTime } from "../lib/time";
import { Link, toDocument, toFact, toProposal, useNavigation } from "../state/navigation";
import { PageHead } from "../ui/Page";
import { Badge, FactWords, GraphiQL } from "../ui/parts";
import { Empty, Loaded, More } from "../ui/states";
import { Annotated, type Note } from "./Annotated";

type Cited = NonNullable<DocumentFactsQuery["source"]>["facts"]["nodes"][number];

const AMENDMENTS: Record<string, string> = { END: "ENDED", CORRECTION: "CORRECTED" };

function notesOf(fact: Cited, source: string): Note[] {
  const own = fact.evidence.nodes.filter((evidence) => evidence.source?.key === source);
  return (own.length ? own : [{ kind: "", quote: null, quoteSpan: null }]).map(({ kind, quote, quoteSpan }, index) => ({
    key: `${fact.key} ${index}`,
    span: quoteSpan,
    content: (
      <Link class="claim plain" to={toFact(fact.key)}>
        <div class="grow">
          {AMENDMENTS[kind] && <Badge kind={AMENDMENTS[kind]} />} <FactWords fact={fact} />
          <div class="note">{span(fact)}</div>
          {quote && !quoteSpan && (
            <>
              <blockquote class="note">{quote}</blockquote>
              <div class="doubt">
                <TriangleAlert size={13} /> The quote is not found in this text.
              </div>
            </>
          )}
        </div>
      </Link>
    ),
  }));
}

export function Reader() {
  const { route, view } = useNavigation();
  const key = route.document;
  // What a document says does not depend on when that was true.
  const variables = { key, at: "any", asOf: view.asOf };
  const text = useRead(DocumentText, { key, asOf: view.asOf });
  const facts = usePages(DocumentFacts, variables, (result) => result.source?.facts);
  const proposals = useRead(DocumentProposals, { key });
  const source = text.data?.source;
  const about = source && [
    source.title && source.key,
    source.occurredAt ? `happened ${showTime(source.occurredAt)}` : "undated",
    `recorded ${showTime(source.recordedAt ?? "")}`,
  ];
  return (
    <div class="page wide">
      <Link class="back" to={toDocument("")}>
        <ArrowLeft size={14} /> All documents
      </Link>
      <PageHead title={source?.title ?? key} about={about?.filter(Boolean).join(" · ")}>
        {source && (
          <Link class="button" to={{ source: key }}>
            <Info size={14} /> <span class="wide-only">Details</span>
          </Link>
        )}
        <GraphiQL operation={DocumentFacts} variables={variables} />
      </PageHead>
      <Loaded read={together(text, facts, proposals)}>
        {([{ source }, cited, { proposals }]) => (
          <>
            {proposals.nodes.map((proposal) => (
              <p key={proposal.key} class="all-clear">
                <ListChecks size={15} />
                <span class="grow">A proposal cites this document{proposal.reason ? `: ${proposal.reason}` : "."}</span>
                <Link class="button" to={toProposal(proposal.key)}>
                  Review it
                </Link>
              </p>
            ))}
            {source ? (
              <>
                {source.text && !cited.length && !proposals.nodes.length && (
                  <p class="note">
                    No facts rest on it. To have them proposed, ask an agent that has the MCP tools to read it, or run{" "}
                    <code>erstwhile ingest FILE --extract</code>.
                  </p>
                )}
                {facts.more && (
                  <div class="line">
                    <p class="note grow">These are the first {count(cited.length, "fact")} that rest on it.</p>
                    <More read={facts} />
                  </div>
                )}
                <article class="paper">
                  {!source.text && <p class="note">This source has no text.</p>}
                  <Annotated text={source.text ?? ""} notes={cited.flatMap((fact) => notesOf(fact, source.key))} />
                </article>
              </>
            ) : (
              <Empty title="Not on record at this point">
                It had not arrived yet, it waits in a proposal, or it had been retracted.
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
