import { Plus, Shapes, Upload } from "lucide-preact";
import { workspace } from "../api/transport";
import { EditButton } from "../edit/EditButton";
import { assertFact } from "../edit/forms";
import { useIsAdmin, useMayEdit } from "../state/access";
import { Link, TO_IMPORT } from "../state/navigation";

const SAMPLE = `subject,predicate,object,valid_from,valid_until
Ada,lives_in,Leeds,2019,2023-04
Ada,lives_in,York,2023-04,`;

/** What an empty workspace shows. */
export function Start() {
  const mayEdit = useMayEdit();
  const isAdmin = useIsAdmin();
  return (
    <div class="page start">
      <h1>Nothing is on record yet</h1>
      <p class="note">Each fact that you add will remember when it was true, and when you recorded it.</p>
      <ul class="cards">
        {mayEdit && (
          <li>
            <h2>Drop a file here</h2>
            <p class="note">CSV, TSV, JSON, JSON Lines, Excel or RDF. You see a preview before anything is written.</p>
            <pre>{SAMPLE}</pre>
            <Link class="button primary" to={TO_IMPORT}>
              <Upload size={15} />
              Import a file
            </Link>
          </li>
        )}
        {mayEdit && (
          <li>
            <h2>Or a document</h2>
            <p class="note">
              A PDF, a Word file or an email becomes a searchable source in{" "}
              <Link to={{ page: "documents" }}>Documents</Link>.
            </p>
          </li>
        )}
        {mayEdit && (
          <li>
            <h2>Write one fact</h2>
            <p class="note">Its entities are created along with it.</p>
            <EditButton form={assertFact("")} icon={Plus} />
          </li>
        )}
        {isAdmin && (
          <li>
            <h2>Describe your types</h2>
            <p class="note">
              A model gives them tables, charts and a typed API. It can also be suggested later, from the facts.
            </p>
            <Link class="button" to={{ page: "model" }}>
              <Shapes size={14} />
              Write a model
            </Link>
          </li>
        )}
        <li>
          <h2>Use the command line</h2>
          <p class="note">Import a file of any size, or restart with a small fictional company to explore.</p>
          <pre>{`erstwhile import facts.csv${workspace === "default" ? "" : ` --workspace ${workspace}`}\nerstwhile serve --demo`}</pre>
        </li>
      </ul>
    </div>
  );
}
