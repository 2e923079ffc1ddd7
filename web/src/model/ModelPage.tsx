import { useMutation } from "@tanstack/preact-query";
import { useContext, useState } from "preact/hooks";
import { AppliedModel, SuggestedModel } from "../api/generated";
import { request, workspace } from "../api/transport";
import { OpenForm } from "../edit/EditButton";
import type { Form } from "../edit/forms";
import { useIsAdmin } from "../state/access";
import { Link, toType } from "../state/navigation";
import { PageHead } from "../ui/Page";
import { GraphiQL, Stamp } from "../ui/parts";
import { Empty, Loaded, Loading, Problem } from "../ui/states";
import { labelOf, type Served, useServed } from "./served";

const EXAMPLE = `# An example. Put your own types in its place.

type Person @entity(plural: "people") {
  title: String
  salary: Int
  department: Department @fact(predicate: "works_in")
}

type Department {
  staff: [Person!]! @inverse(of: "department")
}
`;

/** What has been typed, and over which version. It outlives a visit to another page. */
interface Edited {
  sdl: string;
  over: string | null;
}
const KEPT = `erstwhile.model.${workspace}`;

const applyModel = ({ sdl, over }: Edited): Form => ({
  verb: "Preview",
  title: "Apply this model",
  about: "It declares its predicates, so a field that is not a list ends the facts that later ones succeed.",
  fields: [],
  edits: () => [{ modelApply: { sdl } }],
  hasChanged: async () => ((await request(AppliedModel, {})).model?.recordedAt ?? null) !== over,
});

function Editor({ served }: { served: Served }) {
  const open = useContext(OpenForm);
  const [edited, setEdited] = useState<Edited | null>(() => JSON.parse(sessionStorage.getItem(KEPT) ?? "null"));
  const keep = (next: Edited | null) => {
    sessionStorage.setItem(KEPT, JSON.stringify(next));
    setEdited(next);
  };
  if (edited && served.appliedAt && edited.sdl === served.sdl) keep(null);
  const shown = edited ?? { sdl: served.sdl || EXAMPLE, over: served.appliedAt };
  const suggest = useMutation({
    async mutationFn() {
      const { sdl } = (await request(SuggestedModel, {})).modelSuggestion;
      if (!sdl) throw new Error("No entity has a type yet, so there is nothing to suggest.");
      return sdl;
    },
    onSuccess: (sdl) => keep({ ...shown, sdl }),
  });
  return (
    <>
      <textarea
        class="sdl"
        aria-label="Model"
        rows={18}
        wrap="off"
        spellcheck={false}
        readOnly={suggest.isPending}
        value={shown.sdl}
        onInput={(event) => keep({ ...shown, sdl: event.currentTarget.value })}
      />
      {suggest.isPending && <Loading />}
      {suggest.error && <Problem>{suggest.error.message}</Problem>}
      <div class="actions">
        <button type="button" class="primary" onClick={() => open(applyModel(shown))}>
          Preview and apply
        </button>
        {edited ? (
          <>
            <button type="button" onClick={() => keep(null)}>
              Discard edits
            </button>
            <span class="note">Not applied yet.</span>
          </>
        ) : (
          served.appliedAt && (
            <button type="button" aria-disabled={suggest.isPending} onClick={() => suggest.mutate()}>
              Suggest from the facts
            </button>
          )
        )}
      </div>
    </>
  );
}

function Standing({ served }: { served: Served }) {
  const types = served.types.filter((type) => !type.isInterface);
  return (
    <>
      <p>
        {served.appliedAt ? (
          <>
            Applied <Stamp time={served.appliedAt} />
          </>
        ) : (
          `No model has been applied.${served.sdl && " Until one is, tables and charts use this suggestion."}`
        )}
      </p>
      <nav class="actions" aria-label="Tables">
        {types.map(({ name, plural }) => (
          <Link key={name} class="button small" to={{ ...toType(name), page: "table" }}>
            {labelOf(plural)}
          </Link>
        ))}
      </nav>
    </>
  );
}

export function ModelPage() {
  const read = useServed();
  const isAdmin = useIsAdmin();
  return (
    <div class="page">
      <PageHead title="Model" about="The types and fields of this workspace’s tables, charts and typed GraphQL API.">
        <GraphiQL operation={read.data?.appliedAt ? AppliedModel : SuggestedModel} variables={{}} />
      </PageHead>
      <Loaded read={read}>
        {(served) => (
          <>
            <Standing served={served} />
            {isAdmin ? (
              <Editor served={served} />
            ) : served.sdl ? (
              <>
                <pre>{served.sdl}</pre>
                <p class="note">An admin can edit and apply it.</p>
              </>
            ) : (
              <Empty title="Nothing to suggest">No entity has a type yet. An admin can write a model.</Empty>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
