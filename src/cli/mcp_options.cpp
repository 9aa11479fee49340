#include "cli/mcp_options.h"

#include "cli/mcp/http_headers.h"
#include "client/api/transport.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace keyturn::cli {
namespace {

using command_line::WrongUsage;

mcp::Headers headersIn(const command_line::Arguments& given) {
    QStringList lines = given.options["header"] + qEnvironmentVariable("KEYTURN_MCP_HEADERS").split('\n');
    if (QString token = qEnvironmentVariable("KEYTURN_MCP_TOKEN").trimmed(); !token.isEmpty()) {
        lines << "Authorization: Bearer " + token.remove(QRegularExpression(R"(\ABearer +)"));
    }
    mcp::Headers headers;
    for (const QString& line : lines.filter(QRegularExpression(R"(\S)"))) {
        const QString name = line.section(':', 0, 0).trimmed();
        const QString value = line.section(':', 1).trimmed();
        if (!mcp::isHeaderName(name) || value.isEmpty() || value.contains('\n') || value.contains('\r')) {
            throw WrongUsage("A header is one line, written as NAME: VALUE.");
        }
        headers[name.toLower().toLatin1()] = value.toUtf8();
    }
    return headers;
}

} // namespace

command_line::Options upstreamOptions() {
    return {{"url", "URL", "A Streamable HTTP server, in place of COMMAND."},
            {"header", "'NAME: VALUE'", "With --url. Put a secret one in KEYTURN_MCP_HEADERS."},
            {"ca", "FILE", "With --url: a private CA to trust."},
            {"prefix", "TEXT", "Goes before the name of each tool, such as staging_."}};
}

mcp::ServerLocation upstreamIn(const command_line::Arguments& given) {
    if (given.has("url") != given.program.isEmpty()) {
        throw WrongUsage("Give the MCP server either as --url URL, or as -- COMMAND...");
    }
    if (!given.has("url")) {
        if (given.has("header") || given.has("ca")) {
            throw WrongUsage("--header and --ca go with --url.");
        }
        return mcp::LocalServer{given.program};
    }
    const QUrl url(given.value("url").trimmed(), QUrl::StrictMode);
    const bool isLoopback = url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty() ||
        !(url.scheme() == "https" || (url.scheme() == "http" && isLoopback))) {
        throw WrongUsage("--url takes an address with HTTPS, or HTTP on loopback, and with no password in it.");
    }
    const auto authorities = client::readAuthorities(given.value("ca"));
    return mcp::RemoteServer{url, headersIn(given),
                             authorities ? *authorities : throw WrongUsage(authorities.error().detail)};
}

QString prefixIn(const command_line::Arguments& given) {
    QString prefix = given.value("prefix");
    if (!QRegularExpression(R"(\A[\w.-]{0,32}\z)").match(prefix).hasMatch()) {
        throw WrongUsage("--prefix has up to 32 letters, digits and the marks . _ -");
    }
    return prefix;
}

} // namespace keyturn::cli
