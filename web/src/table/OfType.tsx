/** What the table and the chart share: finding the URL's type, and choosing another. */
import type { ComponentChildren } from "preact";
import { labelOf, type Served, type Type, typeNamed, useServed } from "../model/served";
import { Link, toType, useNavigation } from "../state/navigation";
import { Empty, Loaded } from "../ui/states";
import { Choice } from "./Choice";

export function OfType({ children }: { children: (type: Type, served: Served) => ComponentChildren }) {
  const { route } = useNavigation();
  return (
    <div class="page typed">
      <Loaded read={useServed()}>
        {(served) => {
          const type = typeNamed(served, route.type);
          if (type) return children(type, served);
          return served.types.length ? (
            <Empty title={`The model has no type “${route.type}”`}>
              <Link to={toType("")}>Show its first type</Link>
            </Empty>
          ) : (
            <Empty title="No entity has a type yet">
              Tables and charts are of a type. Give your entities one, or{" "}
              <Link to={{ page: "model" }}>write a model</Link>.
            </Empty>
          );
        }}
      </Loaded>
    </div>
  );
}

export function TypeChoice({ type, served }: { type: Type; served: Served }) {
  const { go } = useNavigation();
  const options = served.types.map(({ name, plural }) => [name, labelOf(plural)]);
  return <Choice label="Type" value={type.name} options={options} onChange={(name) => go(toType(name))} />;
}

export const ModelLink = ({ served }: { served: Served }) => (
  <Link to={{ page: "model" }}>{served.appliedAt ? "Model" : "Suggested model"}</Link>
);
