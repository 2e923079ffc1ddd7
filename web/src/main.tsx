import { QueryClientProvider } from "@tanstack/preact-query";
import { render } from "preact";
import { App } from "./App";
import { cache } from "./api/queries";
import { NavigationProvider } from "./state/navigation";
import "./styles/index.css";

render(
  <QueryClientProvider client={cache}>
    <NavigationProvider>
      <App />
    </NavigationProvider>
  </QueryClientProvider>,
  document.getElementById("app") as HTMLElement,
);
