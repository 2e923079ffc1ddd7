import { TriangleAlert } from "lucide-preact";
import type { ClaimFragment } from "../api/generated";
import { Annotated } from "../documents/Annotated";
import { groupBy } from "../lib/facts";
import { Link, toDocument } from "../state/navigation";
import { Badge } from "../ui/parts";
import { draftOfStatement } from "./drafts";
import { DraftWords } from "./parts";

/** The statements that are left out, by number, and how to change that. */
export interface Choice {
  leftOut: ReadonlySet<number>;
  set(leftOut: ReadonlySet<number>): void;
}

function Claim({ statement, choice }: { statement: ClaimFragment; choice?: Choice }) {
  const { number, doubts } = statement;
  const draft = draftOfStatement(statement);
  const toggle = () => {
    const leftOut = new Set(choice?.leftOut);
    if (!leftOut.delete(number)) leftOut.add(number);
    choice?.set(leftOut);
  };
  const Box = choice ? "label" : "div";
  return (
    <Box class="claim">
      {choice && <input type="checkbox" checked={!choice.leftOut.has(number)} onChange={toggle} />}
      <div class="grow">
        <span class="note">{number}.</span> {draft.kind !== "ASSERTED" && <Badge kind={draft.kind} />}{" "}
        <DraftWords draft={draft} />
        {!statement.quoteSpan && statement.quote && <blockquote class="note">{statement.quote}</blockquote>}
        {doubts.map(({ message }) => (
          <div key={message} class="doubt">
            <TriangleAlert size={13} /> {message}
          </div>
        ))}
      </div>
    </Box>
  );
}

/** By source, each beside the passage that holds its quote. */
export function Statements({ statements, choice }: { statements: ClaimFragment[]; choice?: Choice }) {
  const start = ({ passageSpan }: ClaimFragment) => passageSpan?.start ?? Number.MAX_SAFE_INTEGER;
  return groupBy(statements, ({ source }) => source ?? "").map(([source, cited]) => (
    <section key={source} class="paper">
      <h3>{source ? <Link to={toDocument(source)}>{source}</Link> : "With no source"}</h3>
      {groupBy(
        cited.toSorted((a, b) => start(a) - start(b)),
        ({ passageSpan }) => `${passageSpan?.start}-${passageSpan?.end}`,
      ).map(([place, together]) => (
        <Annotated
          key={place}
          text={together[0].passage ?? ""}
          offset={together[0].passageSpan?.start}
          notes={together.map((statement) => ({
            key: String(statement.number),
            span: statement.quoteSpan,
            content: <Claim statement={statement} choice={choice} />,
          }))}
        />
      ))}
    </section>
  ));
}
