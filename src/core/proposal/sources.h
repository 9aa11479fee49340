#pragma once

#include "core/policy/policy.h"
#include "core/proposal/blocks.h"
#include "core/text/quotes.h"

namespace keyturn {

/// What came of asking a connector for the source of some evidence.
struct FetchedSource {
    enum class Status { None, NotFound, Found };

    QString sourceType;
    QString id;
    Status answer = Status::None;
    /// Why there is no answer, for the server's log.
    QString failure;
    QString text;
    std::optional<QString> url;
    QJsonValue facts;

    QString maskedText;
    /// Where each quote stands in `maskedText`, by the quote as a card has it. One that is not there is left out.
    QHash<QString, QList<TextRange>> quotes;
    /// From the policy, for a PostgreSQL connector.
    std::optional<QString> query = std::nullopt;
    /// Likewise, for a REST connector.
    std::shared_ptr<const RestEvidence> rest = nullptr;

    bool isSourceOf(const EvidenceItem& item) const { return item.sourceType == sourceType && item.name() == id; }
};

/// More of a request's sources are not fetched, so their items are unchecked.
constexpr qsizetype mostSources = 20;

/// Those of this evidence that policy names a connector for, each once and with no answer yet.
QList<FetchedSource> sourcesToFetch(const Evidence& evidence, const Policy& policy);

/// Takes a connector's answer to /evidence. One that does not follow the protocol, or is too long, counts as none.
void takeAnswer(FetchedSource& source, const QJsonValue& json);

/// Masks the text and looks for the items' quotes in it. That can take a while, so it is done before the lock.
void findQuotes(FetchedSource& source, const Evidence& evidence, const Policy& policy);

} // namespace keyturn
