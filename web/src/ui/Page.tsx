import type { ComponentChildren } from "preact";

/** A page's title and a line about it. Its children are its controls, the `{ }` link last. */
export function PageHead(props: { title: ComponentChildren; about: ComponentChildren; children?: ComponentChildren }) {
  return (
    <header class="page-head">
      <div class="grow">
        <h1>{props.title}</h1>
        <p class="note">{props.about}</p>
      </div>
      {props.children}
    </header>
  );
}
