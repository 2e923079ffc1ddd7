import { QueryClientProvider } from "@tanstack/preact-query";
import { render } from "preact";
import { App } from "./App";
import { cache } from "./api/queries";
import { Gate } from "./Gate";
import { NavigationProvider } from "./state/navigation";
import "./styles/index.css";

render(
  <QueryClientProvider client={cache}>
    <NavigationProvider>
      <Gate>
        <App />
      </Gate>
    </NavigationProvider>
  </QueryClientProvider>,
  document.getElementById("app") as HTMLElement,
);
