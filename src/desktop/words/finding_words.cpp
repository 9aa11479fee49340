#include "desktop/words/finding_words.h"

#include "core/rules/evidence.h"
#include "desktop/words/request_words.h"

#include <QRegularExpression>

namespace keyturn::desktop {
namespace {

/// Its detail is a list that continues its title.
bool isListing(FindingKind kind) {
    return isOneOf(kind, FindingKind::EvidenceMissing, FindingKind::EvidenceStale, FindingKind::EvidenceTooOld,
                   FindingKind::AgentChangedParams, FindingKind::BoundCrossed);
}

QString subjectsOf(const Finding& finding) {
    return shown(finding.subjects.join(", "));
}

/// "decimal(facts.invoice.paid)" as "Invoice paid". A longer expression stays as the policy wrote it.
QString operandLabel(const QString& expression) {
    static const QRegularExpression member(
        R"(\A(?|decimal\((?:params|facts)\.([\w.]+)\)|(?:params|facts)\.([\w.]+))\z)");
    const auto match = member.match(expression);
    return match.hasMatch() ? ValueWords::identifier(match.captured(1).replace('.', ' ')) : shown(expression);
}

} // namespace

Notice FindingWords::sentence(const Finding& finding, const client::KnownRequest& request, Instant now) {
    const Version& version = request.version;
    if (finding.related) {
        Notice notice = related(*finding.related, request.binding().impact, now);
        notice.tone = toneOf(finding);
        const auto more = std::ranges::count(request.view.related, finding.related->relation, &Related::relation) - 1;
        if (more > 0) {
            notice.detail += ' ' + tr("%Ln more at the end of the card.", nullptr, static_cast<int>(more));
        }
        return notice;
    }
    if (isOneOf(finding.kind, FindingKind::CheckFailed, FindingKind::CheckUnknown)) {
        return check(toneOf(finding), label(finding, version), valuesOfCheck(finding.name(), version));
    }
    const QString heading =
        isListing(finding.kind) ? tr("%1:").arg(title(finding.kind)) : label(finding, version) + '.';
    return {toneOf(finding), heading, detail(finding, version, now)};
}

QString FindingWords::label(const Finding& finding, const Version& version) {
    if (finding.related) {
        return RequestWords::relation(*finding.related, version.binding().impact);
    }
    if (finding.kind == FindingKind::TargetTotal) {
        return tr("%1 in all on this target").arg(ValueWords::money(version.card().targetTotals));
    }
    if (finding.kind == FindingKind::BoundCrossed) {
        return subjectsOf(finding);
    }
    if (isOneOf(finding.kind, FindingKind::CheckFailed, FindingKind::CheckUnknown)) {
        return tr("%1: %2").arg(title(finding.kind), shown(inUsersLanguage(finding.name(), version.card())));
    }
    return isListing(finding.kind) ? tr("%1: %2").arg(title(finding.kind), subjectsOf(finding)) : title(finding.kind);
}

QString FindingWords::rejectReason(const Finding& finding) {
    switch (finding.kind) {
    case FindingKind::CheckFailed:
        return tr("The check “%1” failed.").arg(subjectsOf(finding));
    case FindingKind::QuoteNotFound:
        return tr("The quote is not in %1.").arg(subjectsOf(finding));
    case FindingKind::SourceNotFound:
        return tr("There is no such source: %1.").arg(subjectsOf(finding));
    case FindingKind::Duplicate:
        return tr("It repeats another request.");
    case FindingKind::EvidenceMissing:
    case FindingKind::EvidenceStale:
    case FindingKind::EvidenceTooOld:
        return tr("%1: %2").arg(title(finding.kind), subjectsOf(finding)) + '.';
    default:
        return finding.isRed() || finding.related ? title(finding.kind) + '.' : QString();
    }
}

QString FindingWords::acknowledged(const Decision& decision, const Card& card) {
    QStringList names;
    for (const QString& name : decision.acknowledged) {
        const auto kind = fromName<FindingKind>(name);
        names << (kind ? title(*kind)
                       : tr("%1: %2").arg(title(FindingKind::CheckFailed), shown(inUsersLanguage(name, card))));
    }
    return names.join("; ");
}

Notice FindingWords::check(Tone tone, const QString& title, const CheckValues& values) {
    Notice notice{tone, title.endsWith('.') ? title : title + '.'};
    if (values.isFromGateway) {
        notice.title += ' ' + tr("This is based on what the gateway saw.");
    }
    if (values.explanation) {
        for (const Span& part : withValuesInBold(*values.explanation, values.explanationValues)) {
            if (part.face == Face::Strong) {
                notice.values << ValueWords::localised(part.text);
            }
            notice.detail += part.face == Face::Strong ? notice.values.last() : shown(part.text);
        }
        return notice;
    }
    QStringList operands;
    for (const Fact& operand : values.operands) {
        notice.values << ValueWords::fact(operand);
        operands << tr("%1: %2").arg(operandLabel(operand.label), notice.values.last());
    }
    notice.detail = operands.join(" · ");
    return notice;
}

QString FindingWords::checkResult(CheckResult result) {
    if (result == CheckResult::Passed) {
        return tr("Passed");
    }
    return title(result == CheckResult::Failed ? FindingKind::CheckFailed : FindingKind::CheckUnknown);
}

Notice FindingWords::related(const Related& other, const Impact& own, Instant now) {
    const bool isAccountChange = differsOnlyInAccount(other, own);
    QStringList what{ValueWords::money(other.impact)};
    if (const QString payee = RequestWords::payeeAndAccount(other.impact); !payee.isEmpty() && !isAccountChange) {
        what << tr("to %1").arg(payee);
    }
    if (other.impact.target) {
        what << tr("on %1").arg(shortened(*other.impact.target, 60));
    }
    QStringList facts{other.isHidden ? tr("not yours to see") : what.join(' ').trimmed(),
                      tr("filed %1").arg(ValueWords::moment(other.filedAt, now)),
                      RequestWords::stateInSentence(other.state)};
    facts.removeAll(QString());
    const QString tool = other.tool ? ", " + tr("of the tool %1").arg(shown(*other.tool)) : QString();
    Notice notice{Tone::Muted,
                  RequestWords::relation(other, own) + '.',
                  tr("The other request%1: %2.").arg(tool, facts.join(", ")),
                  {ValueWords::money(other.impact)}};
    if (isAccountChange && !other.impact.account) {
        notice.values = {shown(own.account.value_or(QString()))};
        notice.detail = tr("This goes to %1. The other request named no account%2: %3.")
                            .arg(notice.values[0], tool, facts.join(", "));
    } else if (isAccountChange) {
        notice.values = {shown(own.account.value_or(QString())), shown(other.impact.account.value_or(QString()))};
        notice.detail = tr("This goes to %1. The other request went to %2%3: %4.")
                            .arg(notice.values[0], notice.values[1], tool, facts.join(", "));
    } else if (other.relation == Relation::PayeeChanged) {
        notice.values << RequestWords::payeeAndAccount(other.impact);
    }
    if (other.sum) {
        notice.values << ValueWords::money(*other.sum, own.currency);
        notice.detail +=
            ' ' + (other.sumMayBeMore ? tr("Together: at least %1.") : tr("Together: %1.")).arg(notice.values.last());
    }
    notice.detail += ValueWords::quoted(other.note);
    return notice;
}

QString FindingWords::title(FindingKind kind) {
    switch (kind) {
    case FindingKind::PayeeChanged:
        return tr("Payee or account changed");
    case FindingKind::LookAlike:
        return tr("Look-alike letters");
    case FindingKind::CheckFailed:
        return tr("Failed", "a check");
    case FindingKind::QuoteNotFound:
        return tr("The quote is not in its source");
    case FindingKind::SourceNotFound:
        return tr("Source not found");
    case FindingKind::Duplicate:
        return tr("Duplicate");
    case FindingKind::HeldBefore:
        return tr("Put on hold before");
    case FindingKind::TurnedDownBefore:
        return tr("Rejected or recalled before");
    case FindingKind::DryRunFailed:
        return tr("Dry run failed");
    case FindingKind::EvidenceTooOld:
        return tr("Evidence too old");
    case FindingKind::NotInDiff:
        return tr("The diff does not show everything");
    case FindingKind::CheckUnknown:
        return tr("Not checked");
    case FindingKind::EvidenceNotFetched:
        return tr("Evidence not fetched");
    case FindingKind::FiledAgainAfterEdit:
        return tr("Filed again after an edit");
    case FindingKind::SplitAmount:
        return tr("Split amount");
    case FindingKind::RelatedRequest:
        return tr("Related request");
    case FindingKind::RecordsChanged:
        return tr("The records changed");
    case FindingKind::Restored:
        return tr("May have been decided already");
    case FindingKind::AgentChangedParams:
        return tr("Changed by the agent");
    case FindingKind::AwaitsPreview:
        return tr("Dry run missing");
    case FindingKind::NewPayee:
        return tr("New payee");
    case FindingKind::EvidenceMissing:
        return tr("Missing evidence");
    case FindingKind::EvidenceStale:
        return tr("Stale evidence");
    case FindingKind::TargetTotal:
        return tr("Not the first on its target");
    case FindingKind::BoundCrossed:
        return tr("Past a bound");
    case FindingKind::NoDryRun:
        return tr("No dry run");
    }
    Q_UNREACHABLE();
}

QString FindingWords::detail(const Finding& finding, const Version& version, Instant now) {
    const Card& card = version.card();
    switch (finding.kind) {
    case FindingKind::LookAlike:
        return lookAlikes(finding.subjects);
    case FindingKind::QuoteNotFound:
        return tr("Keyturn read %1, and did not find what the agent quotes.").arg(subjectsOf(finding));
    case FindingKind::SourceNotFound:
        return tr("Keyturn looked for %1, and there is no such source.").arg(subjectsOf(finding));
    case FindingKind::EvidenceNotFetched:
        return tr("Keyturn could not read %1, so it cannot confirm what the agent says.").arg(subjectsOf(finding));
    case FindingKind::DryRunFailed:
        return card.dryRun.runBy == RunBy::Keyturn ? shown(card.dryRun.detail.value_or(QString()))
                                                   : tr("The agent says that its dry run failed.");
    case FindingKind::EvidenceStale:
    case FindingKind::EvidenceTooOld:
        return evidenceAges(finding, card, now);
    case FindingKind::NotInDiff:
        return shown(card.dryRun.caveats.value_or(QStringList()).join(' '));
    case FindingKind::RecordsChanged:
        return tr("This version has the new dry run. Earlier approvals no longer count.");
    case FindingKind::Restored:
        return tr("The server's data was restored. If someone had rejected, recalled or withdrawn this request, that "
                  "is lost.");
    case FindingKind::AwaitsPreview:
        return tr("Nothing runs until people have approved a card that has Keyturn's own dry run.");
    case FindingKind::NewPayee:
        return tr("No tool of this kind has paid %1 before.")
            .arg(shortened(version.binding().impact.payee.value_or(QString()), 60));
    case FindingKind::TargetTotal:
        return tr("That includes what is open or has run there. Bounds and limits apply to this sum.");
    case FindingKind::BoundCrossed:
        return crossedBounds(card);
    case FindingKind::NoDryRun:
        return tr("No dry run shows what this will change.");
    default:
        return subjectsOf(finding);
    }
}

QString FindingWords::evidenceAges(const Finding& finding, const Card& card, Instant now) {
    const Freshness freshness = finding.kind == FindingKind::EvidenceStale ? Freshness::Stale : Freshness::TooOld;
    QStringList items;
    for (const EvidenceItem& item : evidenceThatIs(freshness, card, now)) {
        items << tr("%1, %2 old").arg(shown(item.name()), ValueWords::span(now - item.retrievedAt));
    }
    return items.join("; ");
}

QString FindingWords::lookAlikes(const QStringList& names) {
    QString detail =
        tr("%1 mixes alphabets or hides characters, and may not be who it seems.").arg(shortened(names.first(), 60));
    QStringList others;
    for (const QString& name : names.mid(1, 20)) {
        others << shortened(name, 60);
    }
    if (!others.isEmpty()) {
        detail += ' ' + tr("%Ln more: %1", nullptr, static_cast<int>(names.size() - 1)).arg(others.join(", "));
    }
    return detail;
}

QString FindingWords::crossedBounds(const Card& card) {
    QStringList bounds;
    for (const CrossedBound& bound : card.bounds) {
        const bool addsLimit = bound.limit && !bound.name.contains(*bound.limit);
        bounds << shown(bound.name) + (addsLimit ? " (" + ValueWords::limit(*bound.limit) + ')' : QString());
    }
    return bounds.join("; ");
}

} // namespace keyturn::desktop
