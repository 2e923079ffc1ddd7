import { useIdentity } from "../state/access";
import { type Draft, settingsOf } from "./draft";
import { Options } from "./Option";

export function OptionsStep({ draft }: { draft: Draft }) {
  const mayBackfill = useIdentity().data?.role === "ADMIN";
  const guards = settingsOf(draft).missing ? ["skip-bad", "force"] : ["skip-bad"];
  return (
    <>
      <Options draft={draft} names={["missing", "occurred-at"]} />
      <h3>Reading the cells</h3>
      <Options draft={draft} names={["date-order", "ends", "decimal", "timezone", "first-year", "null"]} />
      <h3>The commit</h3>
      <Options draft={draft} names={["reason", ...(mayBackfill ? ["recorded-at"] : []), ...guards]} />
    </>
  );
}
