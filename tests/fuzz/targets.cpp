#include "fuzz/targets.h"

#include "cli/mcp/event_stream.h"
#include "cli/mcp/json_text.h"
#include "cli/mcp/rpc.h"
#include "core/audit/checkpoint.h"
#include "core/audit/export_check.h"
#include "core/audit/receipt.h"
#include "core/base/files.h"
#include "core/crypto/digest.h"
#include "core/crypto/ed25519.h"
#include "core/crypto/webauthn.h"
#include "core/diff/diff.h"
#include "core/expression/expression.h"
#include "core/identity/invitation.h"
#include "core/json/canonical.h"
#include "core/json/strict.h"
#include "core/money/amounts_in_text.h"
#include "core/money/typed_amount.h"
#include "core/policy/policy_file.h"
#include "core/proposal/example.h"
#include "core/request/link.h"
#include "core/request/search.h"
#include "core/rules/policy_cases.h"
#include "core/rules/rest_values.h"
#include "core/text/masking.h"
#include "core/text/quotes.h"
#include "core/text/spelling.h"
#include "core/text/sql_tokens.h"
#include "server/connectors/postgres/session.h"
#include "server/connectors/postgres/statement.h"

#include <QJsonDocument>
#include <QUrlQuery>

namespace keyturn::test {
namespace {

bool strictJson(const QByteArray& input) {
    const auto json = parseJson(input);
    if (!json) {
        return !json.error().detail.isEmpty();
    }
    const auto again = parseJson(canonicalJson(*json));
    return again && *again == *json && canonicalJson(*again) == canonicalJson(*json);
}

bool decimals(const QByteArray& input) {
    const QStringList words = QString::fromUtf8(input).split(' ');
    const auto one = Decimal::parse(words[0]);
    const auto other = Decimal::parse(words.value(1, "1"));
    if (!one || !other) {
        return true;
    }
    const auto sum = one->plus(*other);
    const auto product = one->times(*other);
    return Decimal::parse(one->toString()) == one && (*one < *other) == (*other > *one) &&
           (!sum || sum->plus(other->negated()) == one) &&
           (!product || !other->isPositive() || other->times(*one) == product) &&
           (!one->isPositive() || one->isMultipleOf(*one));
}

bool typedAmounts(const QByteArray& input) {
    const QString typed = QString::fromUtf8(input);
    return std::ranges::all_of(QStringList{"", "USD", "JPY", "KWD"}, [&](const QString& currency) {
        const auto amount = readTypedAmount(typed, currency);
        // No digit that counts is lost or made up.
        const auto digitsOf = [](const QString& text) {
            QString digits;
            for (const QChar character : text.normalized(QString::NormalizationForm_KC)) {
                digits +=
                    character.isDigit() && character.digitValue() > 0 ? QString::number(character.digitValue()) : "";
            }
            return digits;
        };
        return !amount || digitsOf(amount->toString()) == digitsOf(typed);
    });
}

bool timestamps(const QByteArray& input) {
    const auto instant = parseInstant(QString::fromUtf8(input));
    const auto duration = parseDuration(QString::fromUtf8(input));
    return (!instant || parseInstant(formatInstant(*instant)) == instant) && (!duration || *duration >= Duration());
}

bool policies(const QByteArray& input) {
    const auto policy = parsePolicy(input);
    if (!policy) {
        return !policy.error().isEmpty();
    }
    policyWarnings(*policy);
    return std::ranges::all_of(policy->tools, [&](const Tool& tool) {
        tool.schema.validate(tool.schema.normalised(tool.schema.source()));
        return policy->toolByRef(tool.ref()) == &tool;
    });
}

bool diffs(const QByteArray& input) {
    const auto json = parseJson(input);
    if (!json || !checkDiff(*json, {}).isEmpty()) {
        return true;
    }
    const Diff diff = readDiff(diffToKeep(*json));
    beforeSide(*json);
    qsizetype summarised = 0;
    for (const FieldSummary& summary : summarise(diff)) {
        summarised += summary.changedRows;
    }
    const auto isSummarised = [&diff](const DiffRow& row) {
        return row.changed() && !diff.deletedGroups.contains(row.group) && !diff.createdGroups.contains(row.group);
    };
    return summarised == std::ranges::count_if(diff.rows, isSummarised) &&
           std::ranges::all_of(diff.rows, [&](const DiffRow& row) {
               return row.group >= 0 && row.group < diff.groups.size() &&
                      (row.changed() || !row.changesByMoreThan(Decimal()));
           });
}

bool expressions(const QByteArray& input) {
    using namespace expression;
    const QString source = QString::fromUtf8(input);
    const Declarations declarations{
        {Variable::Params,
         parseOwnJson(R"({"properties": {"amount": {"type": "number"}, "lines": {"type": "array"}}})")},
        {Variable::Facts, true}};
    const auto load = [](Variable) {
        return Value::fromJson(parseOwnJson(
            R"({"amount": 49.5, "lines": [{"n": 1}, null, "é", -999999999999999], "at": "2026-01-01T00:00:00Z"})"));
    };
    Environment environment(load);
    if (const auto text = Template::compile(source, declarations)) {
        text->fill(environment);
    }
    const auto compiled = Expression::compile(source, declarations);
    if (!compiled) {
        return compiled.error().offset >= 0 && compiled.error().offset <= source.size() &&
               !compiled.error().message.isEmpty();
    }
    compiled->operands(environment);
    Environment first(load);
    Environment second(load);
    // Brackets change nothing, unless they pass a limit.
    const auto bracketed = Expression::compile('(' + source + "\n)", declarations);
    return !bracketed || bracketed->evaluate(first).toText() == compiled->evaluate(second).toText();
}

bool prose(const QByteArray& input) {
    const QString text = QString::fromUtf8(input);
    const QString hidden = masked(text);
    const auto ranges = QuoteFinder(text).find(text.section('|', 0, 0));
    return masked(hidden) == hidden &&
           std::ranges::none_of(amountsIn(text), [](Decimal amount) { return amount < Decimal(); }) &&
           std::ranges::all_of(ranges.value_or(QList<TextRange>()), [&](TextRange range) {
               return range.start >= 0 && range.length > 0 && range.start + range.length <= text.size();
           });
}

bool checkpoints(const QByteArray& input) {
    static const QByteArray privateKey(32, 'k');
    static const LogKeys keys(KeySet{{LogKeys::jwkOf(ed25519::publicKeyOf(privateKey))}});
    const Checkpoint genuine{"keyturn/main", 7, QByteArray(merkle::hashBytes, 'r')};
    static const QString note = genuine.signedWith(privateKey);
    // No fuzzer finds a signature, so its text is also tried beside a genuine one.
    const QString text = QString::fromUtf8(input);
    return std::ranges::all_of(
        QStringList{text, note + text, text + note.mid(note.indexOf("\n\n"))}, [&](const QString& tried) {
            const auto opened = Checkpoint::open(tried, keys);
            return !opened ||
                   (opened->origin == genuine.origin && opened->size == genuine.size && opened->root == genuine.root);
        });
}

bool mcpFraming(const QByteArray& input) {
    const auto lines = mcp::LineReader().take(input);
    mcp::LineReader reader;
    const qsizetype cut = input.size() / 3;
    auto inParts = reader.take(input.left(cut));
    inParts += reader.take(input.mid(cut));
    return inParts == lines && std::ranges::all_of(lines, [](const std::optional<QByteArray>& given) {
               const QByteArray line = given.value_or(QByteArray());
               const QByteArray verbatim = mcp::verbatimObject(line, "result");
               // Made long, so that its strings are cut.
               const QByteArray lengthened = QByteArray(line).replace("~", QByteArray(7990, 'a'));
               const QByteArray abridged = mcp::withStringsAbridged(lengthened);
               const QByteArray approximated = mcp::withNumbersApproximated(line);
               const auto json = parseJson(line);
               return !json || ((verbatim.isEmpty() || parseOwnJson(verbatim) == (*json)["result"]) &&
                                approximated == line && !QJsonDocument::fromJson('[' + abridged + ']').isNull());
           });
}

bool eventStreams(const QByteArray& input) {
    mcp::EventStream inParts;
    const qsizetype cut = input.size() / 3;
    QByteArrayList messages = inParts.take(input.left(cut));
    messages += inParts.take(input.mid(cut));
    return messages == mcp::EventStream().take(input) && inParts.retryPause() >= Duration();
}

bool sqlStatements(const QByteArray& input) {
    const QString sql = QString::fromUtf8(input);
    QString joined;
    for (const SqlToken& token : sqlTokensOf(sql)) {
        joined += token.text;
    }
    try {
        const auto statement = server::postgres::Statement::parse(sql);
        const auto references = server::postgres::admitAgentsStatement(statement);
        // What is run is the text without RETURNING, and it must be the statement that was admitted.
        try {
            const auto run = server::postgres::Statement::parse(statement.text);
            return joined == sql && run.table == statement.table && run.kind == statement.kind &&
                   references.tables.contains(statement.table);
        } catch (const server::postgres::Refused&) {
            return false;
        }
    } catch (const server::postgres::Refused& refused) {
        return joined == sql && !refused.reason.isEmpty();
    }
}

bool restPaths(const QByteArray& input) {
    using namespace expression;
    static const auto path = Template::compile("/items/{facts.id}?q={facts.id}", {{Variable::Facts, true}});
    const QString value = QString::fromUtf8(input);
    Environment environment([&value](Variable) { return Value::fromJson(QJsonObject{{"id", value}}); });
    const auto filled = restPathOf(*path, environment);
    const QUrl url = filled ? QUrl("https://shop.example" + *filled).adjusted(QUrl::NormalizePathSegments) : QUrl();
    return !filled || (url.host() == "shop.example" && url.path(QUrl::FullyEncoded).count('/') == 2 &&
                       !url.hasFragment() && QUrlQuery(url).queryItems().size() == 1);
}

bool securityKeys(const QByteArray& input) {
    using namespace webauthn;
    static const Site site = Site::of(QUrl("https://keyturn.example"));
    static const PublicKey key = SigningKey::generate().publicKey();
    // No fuzzer finds a hash, so the data begins with the right one.
    const QString data = base64Url(sha256(site.rpId.toUtf8()) + input);
    const auto made = readNewCredential({base64Url(clientDataFor(Ceremony::Create, "c", site)), data, {}}, "c", site);
    return (!made || (!made->id.isEmpty() && (input.front() & 0x05) == 0x05)) &&
           !verifyAssertion({base64Url(clientDataFor(Ceremony::Get, "c", site)), data, base64Url(input)}, key, "c",
                            site) &&
           !readNewCredential({base64Url(input), data, {}}, "other", site);
}

/// What people paste or type into the desktop.
bool pastedTexts(const QByteArray& input) {
    const QString text = QString::fromUtf8(asUtf8(input));
    const auto invitation = Invitation::fromText(text);
    const auto link = RequestLink::parse(text);
    const auto search = Search::fromQuery(QUrlQuery(text));
    const auto searchAgain = search ? Search::fromQuery(QUrlQuery(search->toQuery())) : search;
    return (!invitation ||
            Invitation::fromText(invitation->toText()).value_or(Invitation()).code == invitation->code) &&
           (!link || RequestLink::parse(link->toString()).value_or(RequestLink()).requestId == link->requestId) &&
           (!search || (searchAgain && searchAgain->toQuery() == search->toQuery()));
}

bool spellings(const QByteArray& input) {
    const QString one = QString::fromUtf8(input).section('|', 0, 0);
    const QString other = QString::fromUtf8(input).section('|', 1);
    peopleNamedIn(one);
    const bool shareDigits =
        std::ranges::any_of(digitsOf(one), [&](const QString& digits) { return digitsOf(other).contains(digits); });
    return mayBeSameNumber(one, other) == mayBeSameNumber(other, one) && payeeKey(one) == payeeKey(' ' + one) &&
           accountKey(one) == accountKey(one + ' ') &&
           (!mayBeSameNumber(one, other) || numberKey(one) == numberKey(other) || shareDigits);
}

bool policyCases(const QByteArray& input) {
    const auto policy = parsePolicy(input);
    const auto results = policy ? runOwnCases(*policy, input, Instant(24h * 20'000)) : policy.error();
    return results || !results.error().isEmpty();
}

// The keys of the corpus are not trusted here, so nothing may pass.
bool auditFiles(const QByteArray& input) {
    static const LogKeys keys(KeySet{{LogKeys::jwkOf(ed25519::publicKeyOf(QByteArray(32, 'k')))}});
    ExportCheck check(keys);
    for (const QByteArray& line : input.split('\n')) {
        if (!check.take(line + '\n')) {
            break;
        }
    }
    const auto json = parseJson(input, Origin::Keyturn);
    return !check.verdict() && !(json && checkReceipt(*json, keys));
}

} // namespace

const QMap<QString, FuzzTarget>& fuzzTargets() {
    static const QMap<QString, FuzzTarget> targets{
        {"json", strictJson},        {"decimal", decimals}, {"amount", typedAmounts},    {"time", timestamps},
        {"policy", policies},        {"diff", diffs},       {"checkpoint", checkpoints}, {"mcp", mcpFraming},
        {"expression", expressions}, {"prose", prose},      {"events", eventStreams},    {"sql", sqlStatements},
        {"rest", restPaths},         {"key", securityKeys}, {"pasted", pastedTexts},     {"spelling", spellings},
        {"cases", policyCases},      {"audit", auditFiles}};
    return targets;
}

} // namespace keyturn::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const auto target = keyturn::test::fuzzTargets().value(qEnvironmentVariable("KEYTURN_FUZZ"));
    if (target == nullptr || !target(QByteArray(data, static_cast<qsizetype>(size)))) {
        qFatal(target == nullptr ? "KEYTURN_FUZZ names no target." : "A law of the parser is broken.");
    }
    return 0;
}
