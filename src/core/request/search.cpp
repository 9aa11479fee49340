#include "core/request/search.h"

#include "core/json/canonical.h"
#include "core/money/typed_amount.h"

namespace keyturn {
namespace {

constexpr qsizetype longestSearch = 512;
constexpr qsizetype mostTerms = 12;

QString foldedForSearch(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(QChar::Null);
}

QString amountToken(Decimal amount) {
    return '=' + amount.withPlaces(amount.places()).value_or(amount).toString() + '=';
}

void addLeaves(QStringList& leaves, const QJsonValue& value) {
    if (value.isObject()) {
        for (const auto& member : value.toObject()) {
            addLeaves(leaves, member);
        }
    } else if (value.isArray()) {
        for (const auto& entry : value.toArray()) {
            addLeaves(leaves, entry);
        }
    } else if (value.isString() || value.isDouble()) {
        leaves << plainText(value);
    }
}

std::optional<QString> amountTokenOf(QString word) {
    auto amount = readTypedAmount(word, {});
    if (!amount && amount.error() == AmountFault::Ambiguous) {
        // "1,480" as a thousand and more. The other reading is found as text.
        amount = readTypedAmount(word.remove(',').remove('.'), {});
    }
    return amount ? std::optional(amountToken(*amount)) : std::nullopt;
}

} // namespace

QString searchText(const Draft& content) {
    const Binding& binding = content.binding;
    const Card& card = content.card;
    QStringList parts{binding.requestId, card.callId, card.title, binding.tool, card.reason.summary};
    addLeaves(parts, QJsonArray{wire::encode(binding.task), wire::encode(binding.agent),
                                wire::encode(binding.onBehalfOf), wire::encode(binding.impact), binding.params});
    for (const auto& amount :
         {binding.impact.amount, Decimal::fromJson(paramAt(binding.params, card.impactParams.amount))}) {
        parts << (amount ? amountToken(*amount) : QString());
    }
    std::ranges::transform(card.evidence.items, std::back_inserter(parts), &EvidenceItem::name);
    parts.removeDuplicates();
    return foldedForSearch(parts.join('\n'));
}

QString peopleSearchText(const Draft& content, const QList<Decision>& decisions,
                         const std::optional<QString>& reference) {
    QStringList parts{content.lookups.headline.value_or(QString()), content.card.note.value_or(QString()),
                      reference.value_or(QString())};
    for (const Fact& fact : content.lookups.facts) {
        parts << (fact.type == FactType::Text ? fact.value.value_or(QString()) : QString());
    }
    for (const Decision& decision : decisions) {
        parts << decision.reviewer << decision.note.value_or(QString());
    }
    parts.removeAll(QString());
    parts.removeDuplicates();
    return foldedForSearch(parts.join('\n'));
}

Result<Search> Search::fromQuery(const QUrlQuery& query) {
    FieldErrors errors;
    const auto given = [&](const QString& name) { return query.queryItemValue(name, QUrl::FullyDecoded); };
    const auto read = [&]<class T>(const QString& name, const QString& text, T& value, const QString& expected) {
        if (!text.isEmpty() && !wire::read(text, value)) {
            errors.push_back({{}, name + " is " + expected + '.'});
        }
    };
    Search search{
        .text = QUrl::fromPercentEncoding(query.queryItemValue("q", QUrl::FullyEncoded).replace('+', "%20").toUtf8())};
    read("tool", given("tool"), search.tool, "a name");
    read("state", given("state").toLower(), search.state, "one of " + allNames<State>().join(", "));
    read("from", given("from"), search.filedFrom, "an RFC 3339 timestamp");
    read("before", given("before"), search.filedBefore, "an RFC 3339 timestamp");
    read("order", given("order").toLower(), search.order, "one of " + allNames<SearchOrder>().join(", "));
    read("trait", given("trait").toLower(), search.trait, "one of " + allNames<Trait>().join(", "));
    read("edited", given("edited"), search.editedParam, "a name");
    QStringList tiers = given("tier").toLower().split(',', Qt::SkipEmptyParts);
    tiers.removeDuplicates();
    for (const QString& tier : tiers) {
        read("tier", tier.trimmed(), search.tiers.emplace_back(), "a list of " + allNames<Tier>().join(", "));
    }
    if (search.text.size() > longestSearch || search.terms().size() > mostTerms) {
        errors.push_back(
            {{}, QString("A search is limited to %1 words and %2 characters.").arg(mostTerms).arg(longestSearch)});
    }
    return errors.isEmpty() ? Result<Search>(search) : Problem{Code::Invalid, errors.first().detail};
}

QString Search::toQuery() const {
    QStringList items;
    const auto add = [&items](const char* name, const QJsonValue& value) {
        if (!value.toString().isEmpty()) {
            items << name + ('=' + QString::fromLatin1(QUrl::toPercentEncoding(value.toString())));
        }
    };
    add("q", text);
    add("tool", wire::encode(tool));
    add("state", wire::encode(state));
    add("tier", wire::encode(tiers).toVariant().toStringList().join(','));
    add("from", wire::encode(filedFrom));
    add("before", wire::encode(filedBefore));
    add("order", wire::encode(order));
    add("trait", wire::encode(trait));
    add("edited", wire::encode(editedParam));
    return items.join('&');
}

QList<SearchTerm> Search::terms() const {
    QList<SearchTerm> found;
    for (const QString& word : foldedForSearch(text).simplified().split(' ', Qt::SkipEmptyParts)) {
        found.push_back({word, amountTokenOf(word)});
    }
    return found;
}

bool Search::admits(const Binding& binding, State present, Instant filedAt) const {
    return (!tool || tool == binding.tool) && (!state || state == present) &&
           (tiers.isEmpty() || tiers.contains(binding.tier)) && (!filedFrom || filedAt >= *filedFrom) &&
           (!filedBefore || filedAt < *filedBefore);
}

} // namespace keyturn
