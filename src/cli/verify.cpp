#include "cli/verify.h"

#include "cli/terminal.h"
#include "core/audit/export_check.h"
#include "core/audit/receipt.h"
#include "core/base/files.h"
#include "core/json/strict.h"

#include <QFile>
#include <QTextStream>

namespace keyturn::cli {
namespace {

/// Fifty versions of the largest proposal, indented.
constexpr qint64 largestReceipt = qint64{512} * 1024 * 1024;
constexpr qint64 largestKeySet = qint64{1024} * 1024;

/// An export has an entry a line, where a receipt is one object: on one line, or indented.
bool isExport(QFile& file) {
    const QByteArray start = asUtf8(file.peek(ExportCheck::longestLine));
    return start.contains("}\n{") || start.contains("}\r\n{") || !start.contains("\"decisions\"");
}

Result<QString> verifyExport(QFile& file, const LogKeys& keys) {
    ExportCheck check(keys);
    Progress progress;
    const qint64 size = std::max<qint64>(file.size(), 1);
    QTextStream text(&file);
    for (QString line; text.readLineInto(&line, ExportCheck::longestLine - 1);) {
        if (!check.take(line.toUtf8() + '\n')) {
            break;
        }

        progress.show(static_cast<int>(100 * file.pos() / size));
    }
    const auto checkpoint = check.verdict();
    if (!checkpoint) {
        return checkpoint.error();
    }
    return QString("The log of %1 is whole: %2 entries, root %3.")
        .arg(checkpoint->origin, QString::number(checkpoint->size), checkpoint->root.toBase64());
}

Result<QString> verifyReceipt(QFile& file, const LogKeys& keys) {
    if (file.size() > largestReceipt) {
        return Problem{Code::TooLarge, "A receipt is limited to 512 MiB."};
    }
    const auto json = parseJson(asUtf8(file.readAll()), Origin::Keyturn);
    const auto receipt = json ? checkReceipt(*json, keys) : json.error();
    if (!receipt) {
        return receipt.error();
    }
    const auto withKey = std::ranges::count_if(
        receipt->decisions, [](const Decision& decision) { return decision.securityKey.has_value(); });
    return QString("The receipt of %1 is whole: %2; versions: %3, decisions: %4, entries: %5.")
               .arg(receipt->requestId, nameOf(receipt->state))
               .arg(receipt->versions.size())
               .arg(receipt->decisions.size())
               .arg(receipt->entries.size()) +
           (withKey > 0 ? QString(" Valid assertions of security keys: %1.").arg(withKey) : QString());
}

} // namespace

ExitCode verify(const QString& path, const QString& keysPath, Printer& printer) {
    QFile file(path);
    QFile keysFile(keysPath);
    for (QFile* given : {&file, &keysFile}) {
        if (!given->open(QIODevice::ReadOnly)) {
            printer.problem({Code::Invalid, given->errorString() + '.'}, given->fileName());
            return ExitCode::WrongUsage;
        }
    }
    const auto json = parseJson(asUtf8(keysFile.read(largestKeySet)));
    const LogKeys keys(json ? wire::decode<KeySet>(*json).value_or(KeySet()) : KeySet());
    if (keys.isEmpty()) {
        printer.problem(json ? Problem{Code::Invalid, "It holds no checkpoint key. Save keyturn-cli keys."}
                             : json.error(),
                        keysPath);
        return ExitCode::WrongUsage;
    }
    const auto verdict = isExport(file) ? verifyExport(file, keys) : verifyReceipt(file, keys);
    if (!verdict) {
        printer.problem(verdict.error(), path);
        return ExitCode::Refused;
    }
    printer.summary({*verdict}, {{"whole", true}, {"detail", *verdict}});
    return ExitCode::Done;
}

} // namespace keyturn::cli
