#pragma once

#include "core/request/view.h"
#include "desktop/theme/badge.h"
#include "desktop/words/value_words.h"

namespace keyturn::desktop {

/// Keyturn's own words on a request. They are built from checked fields, never from the agent's prose.
struct RequestWords {
    Q_DECLARE_TR_FUNCTIONS(RequestWords)
public:
    /// The policy's own, or else one such as "Refund 480.00 USD on INV-10482".
    static QString headline(const Version& version);
    /// Who it is about: a payee or a looked-up name that the headline has, or else the payee or target. May be empty.
    static QString party(const Version& version);
    /// "Alder Joinery (DE00 1111)". Empty if it has neither.
    static QString payeeAndAccount(const Impact& impact);
    static QString title(const Card& card);
    static QString tier(Tier tier);
    /// A clause that can follow "because".
    static QString tierReason(const TierReason& reason);
    /// "One approver, because it is above 25.00 USD"
    static QString tierAndReason(const Version& version);
    /// "Approved by maria"
    static QString decision(const Decision& decision, const DisplayNames& names);
    static Badge state(State state);
    static QString stateInSentence(State state);
    static QString cause(Cause cause);
    static QString obstacle(Obstacle obstacle, const Card& card);
    /// `own` is the impact of the request that `other` is related to.
    static QString relation(const Related& other, const Impact& own);
    static QString occasion(Occasion occasion, const QString& author);
    static QString updateNeeded(State state);
    /// The server's refusal, with what it says of each field.
    static QString problem(const Problem& problem);
};

} // namespace keyturn::desktop
