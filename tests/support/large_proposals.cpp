#include "support/large_proposals.h"

#include "core/base/limits.h"
#include "core/json/canonical.h"
#include "support/fixtures.h"

namespace keyturn::test {
namespace {

/// `$` in the entry stands for its number.
QByteArray repeated(const QByteArray& entry, double count, const QByteArray& separator = ",") {
    QByteArrayList entries;
    for (int number = 0; number < static_cast<int>(count); ++number) {
        entries << QByteArray(entry).replace('$', QByteArray::number(number));
    }
    return entries.join(separator).replace('\'', '"');
}

QByteArray setting(const QByteArray& value, const QByteArray& diff = R"({"unified":"+a"})") {
    const QJsonObject call = proposal("own@v1", {{"id", freshInvoice()}, {"value", "VALUE"}});
    return canonicalJson(with(call, "/dry_run", QJsonObject{{"status", "passed"}, {"diff", "DIFF"}}))
        .replace("\"VALUE\"", value)
        .replace("\"DIFF\"", diff);
}

} // namespace

QMap<QString, QByteArray> largeProposals(double share) {
    const double bytes = share * (limits::bodyBytes - 4000);
    const double entries = share * limits::listEntries;
    const QByteArray nested = QByteArray(26, '[') + QByteArray(26, ']');
    const QByteArray wide = '{' + repeated("'k$':0", 10'000) + '}';
    const QJsonObject batch =
        with(refund(freshInvoice(), "0.01"), "/action/params/5", QJsonObject{{"name", "batch"}, {"value", "BATCH"}});
    return {{"one long string", setting('"' + repeated("4242 ", bytes / 5, "") + '"')},
            {"many numbers", setting('[' + repeated('[' + repeated("0", 1000) + ']', bytes / 2002) + ']')},
            {"deep lists",
             setting('[' + repeated('[' + repeated(nested, 100) + ']', share * limits::containers / 2602) + ']')},
            {"wide objects", setting('[' + repeated(wide, bytes / static_cast<double>(wide.size() + 1)) + ']')},
            {"records in a diff",
             setting("1", "{\"records\":[" +
                              repeated("{'system':'s','id':'$','before':{'a':1},'after':{'a':2}}", entries) + "]}")},
            {"steps of a patch", setting("1", R"({"document":[],"patch":[)" +
                                                  repeated("{'op':'add','path':'/0','value':$}", entries) + "]}")},
            {"lines of a diff", setting("1", R"({"unified":")" + repeated("-\\n+\\n", bytes / 6, "") + "\"}")},
            {"targets", canonicalJson(batch).replace(
                            "\"BATCH\"", '[' + repeated("'" + freshInvoice().toLatin1() + "$'", entries / 10) + ']')}};
}

} // namespace keyturn::test
