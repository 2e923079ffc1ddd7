import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Read } from "../api/queries";
import { printJson } from "../lib/json";
import { Loaded } from "../ui/states";

export function ReviewSection<Item>(props: {
  title: string;
  about: string;
  none: string;
  link: ComponentChildren;
  filter?: ComponentChildren;
  read: Read<Item[]>;
  children: (item: Item) => ComponentChildren;
}) {
  return (
    <section class="review">
      <div class="line">
        <div class="grow">
          <h2>{props.title}</h2>
          <p class="note">{props.about}</p>
        </div>
        {props.link}
      </div>
      {props.filter}
      <Loaded read={props.read}>
        {(items) =>
          items.length ? (
            <ul class="cards">
              {items.map((item) => (
                <li key={printJson(item)}>{props.children(item)}</li>
              ))}
            </ul>
          ) : (
            <p class="all-clear">
              <Check size={15} /> {props.none}
            </p>
          )
        }
      </Loaded>
    </section>
  );
}
