#include "core/proposal/sources.h"

#include "core/text/masking.h"

namespace keyturn {

QList<FetchedSource> sourcesToFetch(const Evidence& evidence, const Policy& policy) {
    QList<FetchedSource> sources;
    if (policy.evidenceSources.isEmpty()) {
        return sources;
    }
    for (const EvidenceItem& item : evidence.items) {
        const bool isListed =
            std::ranges::any_of(sources, [&](const FetchedSource& source) { return source.isSourceOf(item); });
        if (policy.evidenceSources.contains(item.sourceType.toLower()) && !isListed && sources.size() < mostSources) {
            const EvidenceSource rule = policy.evidenceSources[item.sourceType.toLower()];
            sources.push_back(
                {.sourceType = item.sourceType, .id = item.name(), .query = rule.query, .rest = rule.rest});
        }
    }
    return sources;
}

void takeAnswer(FetchedSource& source, const QJsonValue& json) {
    const auto [answer, errors] = Schema::builtIn("evidence").read(json);
    if (!errors.isEmpty()) {
        source.failure = "The answer does not follow the connector protocol. " + errors.first().pointer + ": " +
                         errors.first().detail;
        return;
    }
    source.answer = answer["found"].toBool() ? FetchedSource::Status::Found : FetchedSource::Status::NotFound;
    source.text = answer["text"].toString();
    source.url = wire::decode<QString>(answer["url"]);
    source.facts = answer["facts"];
}

// Both sides are masked, so that a quote cannot be used to guess what masking hides.
void findQuotes(FetchedSource& source, const Evidence& evidence, const Policy& policy) {
    if (source.answer != FetchedSource::Status::Found) {
        return;
    }
    source.maskedText = masked(source.text, policy.maskPatterns);
    const QuoteFinder finder(source.maskedText);
    for (const EvidenceItem& item : evidence.items) {
        if (source.isSourceOf(item)) {
            const QString quote = masked(item.excerpt.value_or(QString()), policy.maskPatterns);
            if (const auto ranges = finder.find(quote)) {
                source.quotes[quote] = *ranges;
            }
        }
    }
}

} // namespace keyturn
