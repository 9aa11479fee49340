// Zendesk's Show Ticket and List Comments, with cursor pagination, as its API reference has them.
import { startService } from "./service.mjs";

/** `tickets` has `{subject, comments: [{body, public}]}` by number. */
export async function startZendesk(authorization, tickets) {
  const service = await startService(({ path, query, headers }) => {
    if (headers.authorization !== authorization) return [401, { error: "Couldn't authenticate you" }];
    const [, id, list] = path.match(/^\/api\/v2\/tickets\/(\d+)(\/comments)?$/) ?? [];
    if (!id) return [404, { error: "InvalidEndpoint", description: "Not found" }];
    if (!tickets[id]) return [404, { error: "RecordNotFound", description: "Not found" }];
    const { subject, comments } = tickets[id];
    if (!list) return [200, { ticket: { id: Number(id), subject, requester_id: 20978392, status: "open" } }];

    const [size, from] = [Math.min(Number(query.get("page[size]")), 100), Number(query.get("page[after]"))];
    const page = comments.slice(from, from + size).map((comment, index) => ({
      id: from + index + 1,
      type: "Comment",
      author_id: 20978392,
      public: true,
      attachments: [],
      ...comment,
    }));
    // Also the last page has a link to a next one.
    const next = `${service.url}${path}?page%5Bafter%5D=${from + size}&page%5Bsize%5D=${size}`;
    return [200, { comments: page, meta: { has_more: from + size < comments.length }, links: { next, prev: null } }];
  });
  return service;
}
