#include "server/operations/first_run.h"

#include "command_line/command_line.h"
#include "core/identity/account_names.h"
#include "server/base/addresses.h"
#include "server/base/private_file.h"
#include "server/keys/certificates.h"
#include "server/operations/console.h"

#include <QRegularExpression>
#include <QTextStream>

namespace keyturn::server {
namespace {

/// JSON's strings are TOML's too.
QString tomlLine(const QString& key, const QString& value) {
    return key + " = " + QString::fromUtf8(canonicalJson(value)) + '\n';
}

/// A server whose address is on loopback is meant for this machine only.
QString defaultListeningAddress(const QUrl& url) {
    const QString host = isLoopback(url.host()) ? url.host(QUrl::FullyEncoded) : "0.0.0.0";
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(url.port(443));
}

QString prepareTls(const DataFolder& folder, const FirstRun& given, const QUrl& url) {
    if (given.certificate.isEmpty()) {
        const http::TlsIdentity authority = issueAuthority();
        const http::TlsIdentity server = issueCertificate(authority, {url.host()}, systemTime() + certificateLifetime);
        writePrivateFile(folder.file("ca.pem"), authority.certificatePem);
        writePrivateFile(folder.file("ca.key"), authority.privateKeyPem);
        writePrivateFile(folder.file("server.pem"), server.certificatePem);
        writePrivateFile(folder.file("server.key"), server.privateKeyPem);
        return tomlLine("certificate", "server.pem") + tomlLine("private_key", "server.key") +
               tomlLine("ca", "ca.pem") + tomlLine("ca_key", "ca.key");
    }
    http::Listener::check({readFile(given.certificate), readFile(given.privateKey)});
    // By their paths, so that whatever renews them need not know of Keyturn.
    const auto line = [](const QString& key, const QString& path) {
        return path.isEmpty() ? QString() : tomlLine(key, QFileInfo(path).absoluteFilePath());
    };
    return line("certificate", given.certificate) + line("private_key", given.privateKey) + line("ca", given.authority);
}

} // namespace

QByteArray withLookupsCommentedOut(const QByteArray& policy) {
    static const QRegularExpression lookupTable(R"(\A\[\[tools\.(show|checks)\]\])");
    static const QRegularExpression lookupKey(R"(\A(headline|facts_title) =)");
    QStringList lines = QString::fromUtf8(policy).split('\n');
    QString table;
    for (QString& line : lines) {
        if (line.startsWith('[')) {
            table = line;
        }
        const bool namesSource = table.startsWith("[evidence.") && line.startsWith("connector =");
        const bool isLookup = namesSource || table.contains(lookupTable) || line.contains(lookupKey);
        if (isLookup && !line.isEmpty() && !line.startsWith('#')) {
            line.prepend("# ");
        }
    }
    return lines.join('\n').toUtf8();
}

QByteArray starterPolicyForOwnExecutor() {
    return withLookupsCommentedOut(readFile(starterPolicyPath))
        .replace("\nconnector = \"sandbox\"", "\n# connector = \"NAME\"   # with none, your own executor runs it");
}

void initialise(const QString& folderPath, const FirstRun& given) {
    const auto url = publicAddress(given.url);
    if (!url || given.administrator.isEmpty() || given.certificate.isEmpty() != given.privateKey.isEmpty() ||
        (given.certificate.isEmpty() && !given.authority.isEmpty())) {
        throw command_line::WrongUsage(
            "init takes --url https://HOST:PORT and --admin NAME, and optionally --certificate "
            "with --private-key and --ca.");
    }
    const QString listen = given.listen.isEmpty() ? defaultListeningAddress(*url) : given.listen;
    if (!listeningAddress(listen)) {
        throw command_line::WrongUsage("--listen takes an address such as 0.0.0.0:8443.");
    }
    if (const auto fault = namingFault({.name = given.administrator}, {})) {
        throw command_line::WrongUsage("--admin: " + *fault);
    }
    const DataFolder folder = DataFolder::prepared(folderPath);
    const auto lock = folder.lock();
    if (QFile::exists(folder.configuration()) || QFile::exists(folder.sqlite()) || QFile::exists(folder.keys())) {
        throw Failure(folder.dir().path() + " already holds a server. Nothing was changed.");
    }
    const QString text = "format = 1\n" + tomlLine("url", url->toString()) + tomlLine("listen", listen) + "\n[tls]\n" +
                         prepareTls(folder, given, *url);
    auto undo = qScopeGuard([&folder] { QFile::remove(folder.configuration()); });
    writePrivateFile(folder.configuration(), text.toUtf8());
    const Configuration configuration = Configuration::in(folder);
    undo.dismiss();
    ServerKeys::in(folder.keys());
    writePrivateFile(folder.sqlite(), {});

    QTextStream(stderr) << "Made " << folder.configuration() << ". Start the server, and paste this invitation into "
                        << given.administrator << "'s desktop:\n";
    Console console(folder, configuration.deployment.homeTenant, Console::Tenant::New);
    console.addAccount({ownTool::setPerson, {{"name", given.administrator}, {"roles", QJsonArray{"admin"}}}});
}

} // namespace keyturn::server
