/** An OpenID Connect issuer on loopback: its discovery document, its key, and the tokens that it signs. */
import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export const AUDIENCE = "erstwhile";

export async function startIssuer() {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const keys = [{ ...publicKey.export({ format: "jwk" }), kid: "one" }];
  const server = createServer((request, response) =>
    response.end(JSON.stringify(request.url === "/keys" ? { keys } : { issuer: url, jwks_uri: `${url}/keys` })),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const encoded = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");
  return {
    url,
    stop: () => server.close(),
    token(name: string, role: "reader" | "proposer" | "writer" | "admin", claims: object = {}) {
      const usual = { iss: url, aud: AUDIENCE, sub: name, exp: Date.now() / 1000 + 3600, erstwhile_workspace: "*" };
      const signed = `${encoded({ alg: "RS256", kid: "one" })}.${encoded({ ...usual, erstwhile_role: role, ...claims })}`;
      return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
    },
  };
}

export type Issuer = Awaited<ReturnType<typeof startIssuer>>;
