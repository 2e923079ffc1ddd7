import { useMutation } from "@tanstack/preact-query";
import { useState } from "preact/hooks";
import { CreateWorkspace } from "../api/generated";
import { request, workspaceUrl } from "../api/transport";
import { Fields } from "../edit/Fields";
import { useIsAdmin } from "../state/access";
import { PageHead } from "../ui/Page";
import { GraphiQL } from "../ui/parts";
import { Empty, Problem } from "../ui/states";

const NAME = {
  name: "name",
  label: "Name",
  required: true,
  hint: "Letters, digits, hyphens and underscores. It becomes part of the address.",
};

export function NewWorkspacePage() {
  const [values, setValues] = useState<Record<string, string>>({});
  const name = values.name?.trim() ?? "";
  const create = useMutation({
    async mutationFn(wanted: string) {
      const { userErrors } = (await request(CreateWorkspace, { name: wanted })).workspaceCreate;
      if (userErrors.length) throw new Error(userErrors.map(({ message }) => message).join(" "));
      location.assign(workspaceUrl(wanted));
    },
  });
  const isAdmin = useIsAdmin();
  return (
    <form
      class="page narrow"
      onSubmit={(event) => {
        event.preventDefault();
        if (!create.isPending) create.mutate(name);
      }}
    >
      <PageHead title="New workspace" about="A graph of its own, with its own history, model and tokens.">
        <GraphiQL operation={CreateWorkspace} variables={{ name }} compact />
      </PageHead>
      {isAdmin ? (
        <>
          <Fields fields={[NAME]} values={values} onChange={setValues} />
          {create.error && <Problem>{create.error.message}</Problem>}
          <div class="actions">
            <button type="submit" class="primary" aria-disabled={create.isPending}>
              Create
            </button>
          </div>
        </>
      ) : (
        <Empty title="This takes an admin of all workspaces" />
      )}
    </form>
  );
}
