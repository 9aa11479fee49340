// A real OpenID Connect provider on loopback, for the desktop's tests. It prints its address, and ends with its input.
// GET /next?who=&groups=&lazy= says who gives their credentials next, and whether max_age is ignored.
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const server = createServer().listen(0, "127.0.0.1");
await once(server, "listening");
const issuer = `http://127.0.0.1:${server.address().port}`;
let next = new URLSearchParams();

const client = {
  client_id: "keyturn",
  application_type: "native",
  token_endpoint_auth_method: "none",
  redirect_uris: ["http://127.0.0.1/callback"],
  require_auth_time: true,
};
const provider = new Provider(issuer, {
  clients: [client],
  claims: { profile: ["preferred_username", "groups"], email: ["email", "email_verified"] },
  conformIdTokenClaims: false,
  features: { devInteractions: { enabled: false } },
  findAccount: (_, accountId) => ({
    accountId,
    claims: () => ({
      sub: accountId,
      preferred_username: next.get("name") ?? accountId,
      email: `${accountId}@example.com`,
      email_verified: true,
      groups: next.get("groups").split(","),
    }),
  }),
});

async function interact(request, response) {
  const { params } = await provider.interactionDetails(request, response);
  const accountId = next.get("who");
  if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId: client.client_id });
  grant.addOIDCScope(params.scope);
  const ts = Math.floor(Date.now() / 1000) - (next.has("lazy") ? 3600 : 0);
  const result = { login: { accountId, ts }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

const protocol = provider.callback();
server.on("request", (request, response) => {
  const url = new URL(request.url, issuer);
  if (url.pathname === "/next") {
    next = url.searchParams;
    return response.end();
  }
  if (url.pathname === "/auth" && next.has("lazy")) {
    for (const name of ["max_age", "prompt"]) url.searchParams.delete(name);
    request.url = url.pathname + url.search;
  }
  if (!url.pathname.startsWith("/interaction/")) return protocol(request, response);
  // The test's browser may repeat a request whose interaction is over.
  return interact(request, response).catch(() => response.writeHead(400).end());
});

console.log(issuer);
process.stdin.on("end", () => process.exit()).resume();
