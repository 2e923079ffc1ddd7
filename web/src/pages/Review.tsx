import { Check } from "lucide-preact";
import { Conflicts, Rejections, Suggestions, type SuggestionsQuery } from "../api/generated";
import { usePages, useRead } from "../api/queries";
import { declarePredicate } from "../edit/catalogForms";
import { EditButton } from "../edit/EditButton";
import { count, rulesOf, sentenceCase } from "../lib/facts";
import { printJson } from "../lib/json";
import { ProposalsSection } from "../proposals/ProposalsSection";
import { useNavigation } from "../state/navigation";
import { PageHead } from "../ui/Page";
import { EntityLink, FactList, GraphiQL, Stamp } from "../ui/parts";
import { DeclarationsSection } from "./Declarations";
import { ReviewSection } from "./ReviewSection";

function Suggestion({ suggestion }: { suggestion: SuggestionsQuery["suggestions"][number] }) {
  const { predicate, wouldEnd, examples } = suggestion;
  return (
    <>
      <div class="line">
        <div class="grow">
          <h3>
            Declare <code>{predicate}</code> one at a time?
          </h3>
          <p class="note">
            Several hold at once, and look like successions. With {rulesOf(suggestion).join(", and ")},{" "}
            {count(wouldEnd, "fact")} would end where the next begins.
          </p>
        </div>
        <EditButton form={declarePredicate(suggestion)} icon={Check} />
      </div>
      <FactList facts={examples} />
    </>
  );
}

export function ReviewPage() {
  const { asOf } = useNavigation().view;
  const suggestions = useRead(Suggestions, { asOf });
  const conflicts = usePages(Conflicts, { asOf }, (result) => result.conflicts);
  const rejections = usePages(Rejections, { asOf }, (result) => result.rejections);
  return (
    <div class="page">
      <PageHead title="Review" about="What is left for a person to decide, at any world time." />
      <ProposalsSection />
      <ReviewSection
        title="Suggestions"
        about="Succession is never guessed: it starts when you declare it."
        none="Nothing to suggest."
        link={<GraphiQL operation={Suggestions} variables={{ asOf }} compact />}
        read={{ ...suggestions, data: suggestions.data?.suggestions }}
      >
        {(suggestion) => <Suggestion suggestion={suggestion} />}
      </ReviewSection>
      <ReviewSection
        title="Conflicts"
        about="Facts that overlap where only one should hold. Open one to end, correct or retract it."
        none="No conflicts."
        link={<GraphiQL operation={Conflicts} variables={{ asOf }} compact />}
        read={conflicts}
      >
        {({ entity, predicate, facts }) => (
          <>
            <h3>
              <EntityLink entity={entity} /> has overlapping <code>{predicate}</code> facts
            </h3>
            <FactList facts={facts.nodes} />
          </>
        )}
      </ReviewSection>
      <ReviewSection
        title="Rejections"
        about="Input that was refused, and kept here so that it is not lost."
        none="Nothing was refused."
        link={<GraphiQL operation={Rejections} variables={{ asOf }} compact />}
        read={rejections}
      >
        {({ code, message, input, recordedAt }) => (
          <>
            <div class="line">
              <span class="grow">
                <span class="badge red">{sentenceCase(code)}</span>
              </span>
              <Stamp time={recordedAt} />
            </div>
            <p>{message}</p>
            <pre>{printJson(input)}</pre>
          </>
        )}
      </ReviewSection>
      <DeclarationsSection />
    </div>
  );
}
