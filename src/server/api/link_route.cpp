#include "core/request/link.h"
#include "server/api/call.h"

namespace keyturn::server {

namespace {

// Teams and most mail programs follow only https links. The page looks nothing up, so it tells a stranger nothing.
Reply getLinkPage(const Call& call) {
    const QString link = RequestLink{call.services.deployment.get()->urlOf(call.reader.tenant()), call.id}.toString();
    if (const auto parsed = RequestLink::parse(link); !parsed || parsed->requestId != call.id) {
        return Problem{Code::NotFound, "This link names no request."};
    }
    const QString page =
        R"(<!doctype html><html lang="en"><meta charset="utf-8"><title>Keyturn</title>)"
        R"(<meta http-equiv="refresh" content="0; url=%1"><p><a href="%1">Open the card in Keyturn</a></p>)"
        "<p>Requests are decided in the desktop application only. You can close this page.</p></html>";
    return http::Response{200,
                          page.arg(link.toHtmlEscaped()).toUtf8(),
                          {{"Content-Type", "text/html; charset=utf-8"},
                           {"Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'"}}};
}

} // namespace

Routes linkRoutes() {
    return {{"GET", "/open/{id}", Audience::Anyone, Lane::Plain, getLinkPage}};
}

} // namespace keyturn::server
