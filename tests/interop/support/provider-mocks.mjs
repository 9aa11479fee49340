// Mocks of four identity providers, each with the habits that set it apart from plain OpenID Connect.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { SignJWT, exportJWK, generateKeyPair } from "jose";

const address = (person) => person.email ?? `${person.name}@example.com`;

export const entra = {
  path: "/72f988bf-0000-4000-8000-2d7cd011db47/v2.0",
  scopes: ["openid", "profile", "email", "offline_access"],
  refreshes: (scopes) => scopes.includes("offline_access"),
  claims: (person, { now, authenticatedAt }) => ({
    iat: now - 300,
    exp: authenticatedAt,
    auth_time: authenticatedAt,
    email: address(person),
    preferred_username: address(person),
    roles: person.roles,
    ...(person.groups?.length > 200
      ? { _claim_names: { groups: "src1" }, _claim_sources: { src1: { endpoint: "https://graph.example" } } }
      : { groups: person.groups }),
  }),
  userinfo: (person) => ({ email: address(person) }),
};

export const okta = {
  path: "/oauth2/default",
  scopes: ["openid", "profile", "email", "groups", "offline_access"],
  refreshes: (scopes) => scopes.includes("offline_access"),
  claims: (person, { authenticatedAt }) => ({ auth_time: authenticatedAt, email: address(person) }),
  userinfo: (person, scopes) => ({
    email: address(person),
    email_verified: true,
    groups: scopes.includes("groups") ? person.groups : undefined,
  }),
};

export const google = {
  path: "",
  scopes: ["openid", "email", "profile"],
  prompts: ["none", "consent", "select_account"],
  needsSecret: true,
  refreshes: () => false,
  claims: (person) => ({ email: address(person), email_verified: person.verified ?? true, hd: person.domain }),
  userinfo: (person) => ({ email: address(person) }),
};

export const keycloak = {
  path: "/realms/company",
  scopes: ["openid", "profile", "email", "roles", "offline_access"],
  refusedScopes: ["offline_access"],
  refreshes: () => true,
  claims: (person, { authenticatedAt }) => ({
    azp: "keyturn",
    auth_time: authenticatedAt,
    preferred_username: person.name,
    email: address(person),
    email_verified: person.verified ?? false,
    groups: person.groups?.map((group) => `/${group}`),
    resource_access: { keyturn: { roles: person.roles } },
  }),
  userinfo: () => ({}),
};

/** `person` is who sits at the browser. A test may change that object later, as a provider's administrator would. */
export class ProviderMock {
  person;
  /** If it is set, only these ports are registered. */
  ports;
  clockAhead = 0;
  #grants = new Map();

  static async start(habits) {
    const mock = Object.assign(new ProviderMock(), { habits, keys: await generateKeyPair("RS256") });
    mock.server = createServer(async (request, response) => {
      const [status, body, headers] = await mock.#answer(request);
      const date = new Date(Date.now() + mock.clockAhead * 1000).toUTCString();
      response.writeHead(status, { "content-type": "application/json", date, ...headers }).end(JSON.stringify(body));
    });
    await once(mock.server.listen(0, "127.0.0.1").unref(), "listening");
    mock.issuer = `http://127.0.0.1:${mock.server.address().port}${habits.path}`;
    return mock;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  async #answer(request) {
    const url = new URL(request.url, this.issuer);
    const { authorization } = request.headers;
    switch (url.pathname.split("/").at(-1)) {
      case "openid-configuration": {
        const endpoints = ["authorization", "token", "userinfo"].map((name) => [`${name}_endpoint`, `${this.issuer}/${name}`]);
        const known = { issuer: this.issuer, jwks_uri: `${this.issuer}/keys`, scopes_supported: this.habits.scopes };
        return [200, { ...known, ...Object.fromEntries(endpoints) }];
      }
      case "keys":
        return [200, { keys: [{ ...(await exportJWK(this.keys.publicKey)), kid: "one", use: "sig" }] }];
      case "authorization":
        return this.#authorize(Object.fromEntries(url.searchParams));
      case "token":
        return this.#issue(Object.fromEntries(new URLSearchParams(await text(request))), authorization);
      case "userinfo": {
        const { person, scopes } = this.#grants.get(authorization.replace("Bearer ", ""));
        return person.userinfoFails ? [503, {}] : [200, { sub: person.name, ...this.habits.userinfo(person, scopes) }];
      }
      default:
        return [404, {}];
    }
  }

  #keep(grant) {
    const handle = randomUUID();
    this.#grants.set(handle, grant);
    return handle;
  }

  #authorize(asked) {
    const { habits, person } = this;
    const scopes = asked.scope.split(" ");
    const isUsable = (scope) => habits.scopes.includes(scope) && !habits.refusedScopes?.includes(scope);
    const isRegistered = this.ports?.includes(Number(new URL(asked.redirect_uri).port)) ?? true;
    if (!isRegistered || !scopes.every(isUsable) || habits.prompts?.includes(asked.prompt) === false) {
      return [400, { error: "invalid_request" }];
    }
    const authenticatedAt = Math.floor(Date.now() / 1000) + this.clockAhead - (person.signedInAgo ?? 0);
    const outcome = person.denial
      ? { error: "access_denied", error_description: person.denial }
      : { code: this.#keep({ asked, person, scopes, authenticatedAt }) };
    return [302, {}, { location: `${asked.redirect_uri}?${new URLSearchParams({ ...outcome, state: asked.state })}` }];
  }

  async #issue(form, authorization) {
    const client = authorization ? atob(authorization.replace("Basic ", "")) : form.client_id;
    if (client !== (this.habits.needsSecret ? "keyturn:client-secret" : "keyturn") || (authorization && form.client_id)) {
      return [401, { error: "invalid_client", error_description: "The client is not known here." }];
    }
    const handle = form.code ?? form.refresh_token;
    const grant = this.#grants.get(handle);
    this.#grants.delete(handle);
    const challenge = createHash("sha256").update(form.code_verifier ?? "").digest("base64url");
    if (!grant || grant.person.isDisabled || (form.code && challenge !== grant.asked.code_challenge)) {
      return [400, { error: "invalid_grant", error_description: "The grant is no longer valid." }];
    }
    const now = Math.floor(Date.now() / 1000) + this.clockAhead;
    const common = { iss: this.issuer, aud: "keyturn", sub: grant.person.name, iat: now, exp: now + 3600 };
    const claims = { ...common, nonce: grant.asked.nonce, ...this.habits.claims(grant.person, { now, ...grant }) };
    const id_token = await new SignJWT(claims).setProtectedHeader({ alg: "RS256", kid: "one" }).sign(this.keys.privateKey);
    const refresh_token = this.habits.refreshes(grant.scopes) ? this.#keep(grant) : undefined;
    return [200, { id_token, access_token: this.#keep(grant), refresh_token }];
  }
}
