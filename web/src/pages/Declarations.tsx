import { Undo2 } from "lucide-preact";
import { Declarations } from "../api/generated";
import { useRead } from "../api/queries";
import { withdrawDeclaration } from "../edit/catalogForms";
import { EditButton } from "../edit/EditButton";
import { rulesOf } from "../lib/facts";
import { useNavigation } from "../state/navigation";
import { GraphiQL } from "../ui/parts";
import { ReviewSection } from "./ReviewSection";

export function DeclarationsSection() {
  const { asOf } = useNavigation().view;
  const read = useRead(Declarations, { asOf });
  return (
    <ReviewSection
      title="Declarations"
      about="The rules that predicates follow."
      none="Nothing is declared."
      link={<GraphiQL operation={Declarations} variables={{ asOf }} compact />}
      read={{ ...read, data: read.data?.predicates.filter((predicate) => rulesOf(predicate).length) }}
    >
      {(predicate) => (
        <div class="line">
          <div class="grow">
            <h3>
              <code>{predicate.key}</code>
            </h3>
            <p class="note">{rulesOf(predicate).join("; ")}</p>
          </div>
          <EditButton form={withdrawDeclaration(predicate.key)} icon={Undo2} />
        </div>
      )}
    </ReviewSection>
  );
}
