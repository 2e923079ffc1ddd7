/** Lets the app start once the server knows who is asking, and otherwise asks for a token or a workspace. */
import { useMutation } from "@tanstack/preact-query";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { readOf } from "./api/queries";
import { ApiError, hasToken, type Identity, switchToken, whoami, workspace, workspaceUrl } from "./api/transport";
import { useIdentity } from "./state/access";
import { Loaded, Problem } from "./ui/states";

function Door({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main>
      <div class="door">
        <p class="brand">
          <img src="/explorer/icon.svg" alt="" width="22" height="22" /> Erstwhile
        </p>
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

function SignIn() {
  const [token, setToken] = useState("");
  const check = useMutation({
    async mutationFn(typed: string) {
      const bare = typed.trim().replace(/^Bearer\s+/i, "");
      if (!/^[!-~]+$/.test(bare)) throw new Error("A token has no spaces or accents. Copy it again.");
      await whoami(bare);
      switchToken(bare);
    },
  });
  const problem = check.error?.message ?? (check.isIdle && hasToken() && "Your token has expired or was revoked.");
  return (
    <Door title="Sign in">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          check.mutate(token);
        }}
      >
        <div class="field">
          <label>
            <span>Token</span>
            <input
              type="password"
              required
              autocomplete="off"
              value={token}
              onInput={(event) => setToken(event.currentTarget.value)}
            />
          </label>
        </div>
        {problem && <Problem>{problem}</Problem>}
        <button type="submit" class="primary">
          Sign in
        </button>
      </form>
      <p class="note">
        An admin makes one with <code>erstwhile token create</code>. This tab forgets it when it closes.
      </p>
    </Door>
  );
}

export function WorkspaceLinks({ identity }: { identity: Identity }) {
  return (
    <>
      {identity.workspaces.map((name) => (
        <a key={name} class="button" href={workspaceUrl(name)} aria-current={name === workspace}>
          {name}
        </a>
      ))}
    </>
  );
}

export function SignOut({ identity }: { identity: Identity }) {
  if (!identity.signedIn) return null;
  return (
    <button type="button" class="quiet" onClick={() => switchToken(null)}>
      Sign out
    </button>
  );
}

function Elsewhere({ identity }: { identity: Identity }) {
  // A token for one workspace, used at the server's bare address, goes straight there.
  if (location.pathname === "/" && identity.workspaces.length === 1) {
    location.replace(workspaceUrl(identity.workspaces[0] as string) + location.search);
    return null;
  }
  return (
    <Door title="Choose a workspace">
      <Problem>There is no workspace “{workspace}” that you can open.</Problem>
      <WorkspaceLinks identity={identity} />
      <SignOut identity={identity} />
    </Door>
  );
}

export function Gate({ children }: { children: ComponentChildren }) {
  const read = useIdentity();
  const identity = read.data;
  if (read.error instanceof ApiError && read.error.status === 401) return <SignIn />;
  if (identity) return identity.workspaces.includes(workspace) ? children : <Elsewhere identity={identity} />;
  return (
    <main>
      <Loaded read={readOf(read)}>{() => null}</Loaded>
    </main>
  );
}
