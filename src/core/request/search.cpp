#include "core/request/search.h"

#include "core/base/ascii.h"
#include "core/json/canonical.h"
#include "core/money/typed_amount.h"

#include <QRegularExpression>

namespace keyturn {
namespace {

constexpr qsizetype longestSearch = 512;
constexpr qsizetype mostTerms = 12;

/// Without case and accents, so that "cafe" finds "Café".
QString foldedForSearch(const QString& text) {
    if (std::ranges::all_of(text, [](QChar unit) { return unit.unicode() > 0 && unit.unicode() < 0x80; })) {
        return asciiInLowerCase(text);
    }
    const auto isDropped = [](QChar character) {
        return character.isNull() || (character >= u'\u0300' && character <= u'\u036f');
    };
    return text.normalized(QString::NormalizationForm_KD)
        .removeIf(isDropped)
        .normalized(QString::NormalizationForm_C)
        .toCaseFolded();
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
    word.removeIf([](QChar character) { return character.category() == QChar::Symbol_Currency; });
    auto amount = readTypedAmount(word, {});
    if (!amount && amount.error() == AmountFault::Ambiguous) {
        // "1,480" as a thousand and more. The other reading is found as text.
        amount = readTypedAmount(word.remove(',').remove('.'), {});
    }
    return amount ? std::optional(amountToken(*amount)) : std::nullopt;
}

/// "Duplicate charge" on a card is DUPLICATE_CHARGE in the parameters.
QString foldedField(const QString& text) {
    return foldedForSearch(text).replace('_', ' ').simplified();
}

void visitLeaves(const QString& name, const QJsonValue& value,
                 const std::function<void(const QString&, const QString&)>& visit) {
    if (value.isObject()) {
        const QJsonObject members = value.toObject();
        for (auto member = members.begin(); member != members.end(); ++member) {
            visitLeaves(name + '.' + member.key(), *member, visit);
        }
    } else if (value.isArray()) {
        for (const auto& entry : value.toArray()) {
            visitLeaves(name, entry, visit);
        }
    } else if (!value.isNull()) {
        visit(name, plainText(value));
    }
}

bool isFieldName(const QString& name) {
    return isOneOf(name, "agent", "approver", "currency", "task") || name.startsWith("param.") ||
           name.startsWith("fact.");
}

QString decoded(QString text) {
    return QUrl::fromPercentEncoding(text.replace('+', "%20").toUtf8());
}

void readFilters(const QUrlQuery& query, Search& search, FieldErrors& errors) {
    for (const auto& [name, value] : query.queryItems(QUrl::FullyEncoded)) {
        if (isFieldName(decoded(name)) && !value.isEmpty()) {
            search.fields[decoded(name)] = decoded(value);
        }
    }
    for (const auto& [name, bound] : {std::pair{"min_amount", &search.minAmount}, {"max_amount", &search.maxAmount}}) {
        const QString text = query.queryItemValue(name, QUrl::FullyDecoded);
        *bound = Decimal::parse(text);
        if (!text.isEmpty() && !*bound) {
            errors.push_back({{}, QString(name) + " is a number such as 500 or 499.99."});
        }
    }
    if (const QString sort = query.queryItemValue("sort").toLower(); !sort.isEmpty()) {
        const auto key = fromName<SortKey>(sort.mid(sort.startsWith('-') ? 1 : 0));
        search.sort = Sort{key.value_or(SortKey::Filed), sort.startsWith('-')};
        if (!key) {
            errors.push_back({{},
                              "sort is one of " + allNames<SortKey>().join(", ") +
                                  ", with a minus before it for the largest first."});
        }
    }
    if (search.fields.size() > mostTerms || search.fields.values().join(' ').size() > longestSearch) {
        errors.push_back({{},
                          QString("A search is limited to %1 filters and %2 characters in them.")
                              .arg(mostTerms)
                              .arg(longestSearch)});
    }
}

} // namespace

QString searchText(const Draft& content) {
    const Binding& binding = content.binding;
    const Card& card = content.card;
    QStringList parts{binding.requestId, card.callId, card.title, binding.tool, card.reason.summary};
    const Impact& impact = binding.impact;
    const auto total = impact.amount ? std::optional(impact.amount->toString()) : std::nullopt;
    const auto records = impact.records ? std::optional(QString::number(*impact.records)) : std::nullopt;
    for (const auto* part : {&binding.task, &binding.agent, &binding.onBehalfOf, &impact.account, &total,
                             &impact.currency, &impact.payee, &records, &impact.target}) {
        if (*part) {
            parts << **part;
        }
    }
    addLeaves(parts, binding.params);
    for (const auto& amount :
         {binding.impact.amount, Decimal::fromJson(paramAt(binding.params, card.impactParams.amount))}) {
        parts << (amount ? amountToken(*amount) : QString());
    }
    std::ranges::transform(card.evidence.items, std::back_inserter(parts), &EvidenceItem::name);
    parts.removeDuplicates();
    return foldedForSearch(parts.join('\n'));
}

QString peopleSearchText(const Draft& content, const QList<Decision>& decisions, const QList<Comment>& comments,
                         const std::optional<QString>& reference) {
    QStringList parts{content.lookups.headline.value_or(QString()), content.card.note.value_or(QString()),
                      reference.value_or(QString())};
    for (const Fact& fact : content.lookups.facts) {
        parts << (fact.type == FactType::Text ? fact.value.value_or(QString()) : QString());
    }
    for (const Decision& decision : decisions) {
        parts << decision.reviewer << decision.note.value_or(QString());
    }
    std::ranges::transform(comments, std::back_inserter(parts), &Comment::text);
    parts.removeAll(QString());
    parts.removeDuplicates();
    return foldedForSearch(parts.join('\n'));
}

void forEachField(const Draft& content, const QList<Decision>& approvals,
                  const std::function<void(const QString&, const QString&)>& visit) {
    const Binding& binding = content.binding;
    visitLeaves("agent", wire::encode(binding.agent), visit);
    visitLeaves("task", wire::encode(binding.task), visit);
    visitLeaves("currency", wire::encode(binding.impact.currency), visit);
    for (const Decision& approval : approvals) {
        visit("approver", approval.reviewer);
        visitLeaves("approver", wire::encode(approval.standsInFor()), visit);
    }
    visitLeaves("param", binding.params, visit);
    for (const Fact& fact : content.lookups.facts) {
        visitLeaves("fact." + fact.label, wire::encode(fact.value), visit);
    }
}

QString fieldsText(const Draft& content, const QList<Decision>& approvals) {
    QStringList lines{QString()};
    forEachField(content, approvals, [&lines](const QString& name, const QString& value) {
        const QString start = foldedField(name) + '\t';
        lines << start + foldedField(value.left(longestSearch));
        if (const auto number = Decimal::parse(value)) {
            lines << start + amountToken(*number);
        }
    });
    lines.removeDuplicates();
    return lines.join('\n') + '\n';
}

Result<Search> Search::fromQuery(const QUrlQuery& query) {
    FieldErrors errors;
    const auto given = [&](const QString& name) { return query.queryItemValue(name, QUrl::FullyDecoded); };
    const auto read = [&]<class T>(const QString& name, const QString& text, T& value, const QString& expected) {
        if (!text.isEmpty() && !wire::read(text, value)) {
            errors.push_back({{}, name + " is " + expected + '.'});
        }
    };
    Search search{.text = decoded(query.queryItemValue("q", QUrl::FullyEncoded))};
    read("tool", given("tool"), search.tool, "a name");
    read("state", given("state").toLower(), search.state, "one of " + allNames<State>().join(", "));
    read("from", given("from"), search.from, "an RFC 3339 timestamp");
    read("before", given("before"), search.before, "an RFC 3339 timestamp");
    read("order", given("order").toLower(), search.order, "one of " + allNames<SearchOrder>().join(", "));
    read("trait", given("trait").toLower(), search.trait, "one of " + allNames<Trait>().join(", "));
    read("edited", given("edited"), search.editedParam, "a name");
    read("date", given("date").toLower(), search.dateField, "one of " + allNames<DateField>().join(", "));
    readFilters(query, search, errors);
    QStringList tiers = given("tier").toLower().simplified().remove(' ').split(',', Qt::SkipEmptyParts);
    tiers.removeDuplicates();
    for (const QString& tier : tiers) {
        read("tier", tier, search.tiers.emplace_back(), "a list of " + allNames<Tier>().join(", "));
    }
    if (search.text.size() > longestSearch || search.terms().size() > mostTerms) {
        errors.push_back(
            {{}, QString("A search is limited to %1 words and %2 characters.").arg(mostTerms).arg(longestSearch)});
    }
    return errors.isEmpty() ? Result<Search>(search) : Problem{Code::Invalid, errors.first().detail};
}

QString Search::toQuery() const {
    QStringList items;
    const auto add = [&items](const QString& name, const QJsonValue& value) {
        if (!value.toString().isEmpty()) {
            items << QString::fromLatin1(QUrl::toPercentEncoding(name) + '=' +
                                         QUrl::toPercentEncoding(value.toString()));
        }
    };
    add("q", text);
    add("tool", wire::encode(tool));
    add("state", wire::encode(state));
    add("tier", wire::encode(tiers).toVariant().toStringList().join(','));
    add("from", wire::encode(from));
    add("before", wire::encode(before));
    add("order", wire::encode(order));
    add("trait", wire::encode(trait));
    add("edited", wire::encode(editedParam));
    add("min_amount", wire::encode(minAmount));
    add("max_amount", wire::encode(maxAmount));
    add("date", dateField == DateField::Filed ? QString() : nameOf(dateField));
    add("sort", sort ? (sort->isDescending ? "-" : "") + nameOf(sort->key) : QString());
    for (const auto& [name, value] : fields.asKeyValueRange()) {
        add(name, value);
    }
    return items.join('&');
}

QList<SearchTerm> Search::terms() const {
    // A word ends at a space, except in an amount such as 1 480 or 163 200,00. "480 123" is two numbers.
    static const QRegularExpression words(
        R"(\p{Sc}?(?:\d{1,2}(?: \d{3})+|\d{3}(?: \d{3})+(?=[.,]\d))(?:[.,]\d+)?\p{Sc}?(?!\S)|\S+)");
    QList<SearchTerm> found;
    for (const QRegularExpressionMatch& match : words.globalMatch(foldedForSearch(text).simplified())) {
        found.push_back({match.captured(), amountTokenOf(match.captured())});
    }
    return found;
}

QList<QStringList> Search::fieldLines() const {
    QList<QStringList> all;
    for (const auto& [name, typed] : fields.asKeyValueRange()) {
        const QString start = '\n' + foldedField(name) + '\t';
        const QString value = foldedField(typed);
        QStringList& lines =
            all.emplace_back(QStringList{start + (value.endsWith('*') ? value.chopped(1) : value + '\n')});
        if (const auto amount = amountTokenOf(value)) {
            lines << start + *amount + '\n';
        }
        if (isOneOf(value, "yes", "no")) {
            lines << start + (value == "yes" ? "true\n" : "false\n");
        }
    }
    return all;
}

bool Search::readsLookups() const {
    return (sort && sort->key == SortKey::Party) ||
           std::ranges::any_of(fields.keys(), [](const QString& name) { return name.startsWith("fact."); });
}

bool Search::admits(const QString& toolName, State present, Tier tier, const std::optional<Decimal>& amount,
                    Instant filedAt) const {
    return (!tool || tool == toolName) && (!minAmount || amount >= minAmount) &&
           (!maxAmount || (amount && amount <= maxAmount)) && (!state || state == present) &&
           (tiers.isEmpty() || tiers.contains(tier)) && (!from || filedAt >= *from) && (!before || filedAt < *before);
}

} // namespace keyturn
