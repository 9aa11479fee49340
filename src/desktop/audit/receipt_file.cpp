#include "desktop/audit/receipt_file.h"

#include "core/diff/diff.h"
#include "core/json/canonical.h"
#include "desktop/card/dry_run_section.h"
#include "desktop/card/evidence_list.h"
#include "desktop/diff/diff_words.h"
#include "desktop/platform/system_desktop.h"
#include "desktop/theme/file_choice.h"
#include "desktop/words/finding_words.h"
#include "desktop/words/request_words.h"
#include "desktop/words/team_words.h"
#include "desktop/words/value_words.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QPdfWriter>
#include <QSaveFile>
#include <QScreen>
#include <QTextCursor>
#include <QTextDocument>

namespace keyturn::desktop {
namespace {

/// Only ever as text, never as markup.
void writeText(QTextCursor& page, const QString& text, Face face, bool isMuted = false) {
    QFont font = fontForPdf(fontOf(face));
    font.setPointSizeF(font.pointSizeF() * (face == Face::Mono ? 0.78 : 0.9));
    // With shaping, a hyphen between digits gets another glyph, and a search of the PDF misses it.
    font.setStyleStrategy(QFont::PreferNoShaping);
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(colorsOf(isMuted ? Tone::Muted : Tone::Plain, paletteOf(Scheme::Light)).text);
    page.insertText(QString(text).replace('\n', QChar::LineSeparator), format);
}

void writeHeading(QTextCursor& page, const QString& text) {
    QTextBlockFormat format;
    format.setTopMargin(gap::large);
    format.setBottomMargin(gap::tiny);
    page.insertBlock(format);
    writeText(page, text, Face::Brand);
}

void writeFact(QTextCursor& page, const QString& label, const QString& value, Face face = Face::Body) {
    constexpr double labelWidth = 150;
    constexpr qsizetype longest = 4000;
    if (value.isEmpty()) {
        return;
    }
    QTextBlockFormat format;
    format.setTopMargin(3);
    format.setLeftMargin(labelWidth);
    format.setTextIndent(-labelWidth);
    format.setTabPositions({QTextOption::Tab(labelWidth, QTextOption::LeftTab)});
    page.insertBlock(format);
    writeText(page, label + '\t', Face::Body, true);
    writeText(page,
              value.size() > longest ? value.left(longest) + ' ' + ReceiptFile::tr("(The JSON receipt has the rest.)")
                                     : value,
              face);
}

} // namespace

void ReceiptFile::save(client::Session& session, const QString& requestId, Form form, QWidget* parent,
                       const std::function<void(const Notice&)>& report) {
    const auto write = [&session, requestId, form, report](const QString& path, const Result<QJsonObject>& json) {
        const KeySet witnessed = session.witness().record().keys;
        const auto receipt =
            json ? checkReceipt(*json, LogKeys(witnessed.keys.isEmpty() ? wire::decode<KeySet>(*json).value_or(KeySet())
                                                                        : witnessed))
                 : json.error();
        if (!receipt || receipt->requestId != requestId) {
            report({Tone::Danger, tr("No receipt was saved."),
                    receipt ? QString() : RequestWords::problem(receipt.error())});
            return;
        }
        QSaveFile file(path);
        const bool isSaved = file.open(QIODevice::WriteOnly) &&
                             file.write(form == Form::Pdf ? pdfOf(*receipt) : QJsonDocument(*json).toJson()) >= 0 &&
                             file.commit();
        report(isSaved ? Notice{Tone::Good, tr("The receipt is checked and saved."), shown(path)}
                       : Notice{Tone::Danger, tr("No receipt was saved."), file.errorString()});
    };
    askForFileToSave(parent, requestId + (form == Form::Pdf ? ".pdf" : ".json"),
                     [&session, requestId, parent, write](const QString& path) {
                         session.api().receipt(requestId, {parent, std::bind_front(write, path)});
                     });
}

void ReceiptFile::writeDocument(QTextDocument& document, const Receipt& receipt) {
    QTextCursor page(&document);
    const auto versionAt = [&receipt](int number) {
        return Version::open(receipt.versions[number - 1], receipt.requestId, number);
    };
    const auto last = static_cast<int>(receipt.versions.size());
    writeText(page, RequestWords::headline(versionAt(last)), Face::Title);
    writeSummary(page, receipt, versionAt(last));
    writeHeading(page, tr("Record"));
    writeFact(page, tr("Keyturn receipt"), receipt.requestId, Face::Mono);
    writeFact(page, tr("Issued"), ValueWords::dateAndTime(receipt.issuedAt));
    writeOutcome(page, receipt);
    for (int number = 1; number <= last; ++number) {
        writeVersion(page, versionAt(number));
        for (const Decision& decision : receipt.decisions) {
            if (decision.version == number) {
                writeDecision(page, decision, versionAt(number), receipt.names);
            }
        }
    }
    if (!receipt.comments.isEmpty()) {
        writeHeading(page, tr("Comments"));
    }
    for (const Comment& comment : receipt.comments) {
        writeFact(page, ValueWords::day(comment.at),
                  TeamWords::commentHeading(comment, receipt.names) +
                      (comment.text.isEmpty() ? QString() : '\n' + shown(comment.text, Lines::Many)));
    }
    writeHeading(page, tr("Audit log"));
    for (const ProvenEntry& proven : receipt.entries) {
        const Entry entry = wire::decode<Entry>(proven.entry).value_or(Entry());
        writeFact(page, tr("Entry %1").arg(entry.number),
                  QStringList{formatInstant(entry.event.at), nameOf(entry.event.kind), shown(entry.event.actor),
                              wire::encode(entry.event.state).toString()}
                      .join("  "),
                  Face::Mono);
    }
    writeFact(page, tr("Checkpoint"), shown(receipt.checkpoint.trimmed(), Lines::Many), Face::Mono);
    writeFact(page, tr("Proof"),
              tr("This page is for reading. The JSON receipt is the proof, and keyturn-cli verify checks it."));
}

void ReceiptFile::writeSummary(QTextCursor& page, const Receipt& receipt, const Version& last) {
    const Impact& impact = last.binding().impact;
    const Outcome& outcome = receipt.outcome;
    const bool wasPaid = hasRun(receipt.state) && isOneOf(last.card().toolClass, ToolClass::MoneyOut, ToolClass::Spend);
    writeFact(page, wasPaid ? tr("Paid") : tr("Amount"), ValueWords::money(impact), Face::Brand);
    const QString party = RequestWords::party(last);
    const QString payee = shown(impact.payee.value_or(QString()));
    if (party != shown(impact.target.value_or(QString()))) {
        writeFact(page, tr("To"), payee.isEmpty() || payee == party ? party : party + " (" + payee + ')', Face::Strong);
    }
    writeFact(page, tr("Account"), shown(impact.account.value_or(QString())));
    writeFact(page, tr("For"), shown(impact.target.value_or(QString())));
    writeFact(page, tr("State"),
              RequestWords::state(receipt.state).text +
                  (outcome.cause ? ". " + RequestWords::cause(*outcome.cause) : QString()),
              Face::Strong);
    writeFact(page, tr("Executed"), receipt.executedAt ? ValueWords::dateAndTime(*receipt.executedAt) : QString());
    writeFact(page, tr("Reference"), shown(outcome.reference.value_or(QString())));
    const QList<Decision> approvals = Request{receipt.requestId, last, receipt.decisions, {}}.approvals();
    for (const Decision& approval : approvals) {
        QStringList details{ValueWords::dateAndTime(approval.at)};
        if (approval.step) {
            details.prepend(TeamWords::stepName(*approval.step, last));
        }
        writeFact(page, tr("Approved by"), TeamWords::signer(approval, receipt.names), Face::Strong);
        writeText(page, " · " + details.join(" · "), Face::Body);
        writeFact(page, tr("In spite of"), FindingWords::acknowledged(approval, last.card()));
    }
    if (approvals.isEmpty() && last.binding().tier < Tier::Review) {
        writeFact(page, tr("Approved by"), tr("Policy, with no person"), Face::Strong);
    }
}

QByteArray ReceiptFile::pdfOf(const Receipt& receipt) {
    QTextDocument document;
    writeDocument(document, receipt);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(receipt.requestId);
    // At any other, Qt scales tab stops and not margins.
    writer.setResolution(qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch()));
    writer.setPageSize(
        QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4));
    document.print(&writer);
    return buffer.data();
}

void ReceiptFile::writeVersion(QTextCursor& page, const Version& version) {
    const Binding& binding = version.binding();
    const Card& card = version.card();
    writeHeading(page, tr("Version %1").arg(version.number()) + ": " + RequestWords::headline(version));
    writeFact(page, tr("Digest"), version.digest(), Face::Mono);
    writeFact(page, tr("Policy"), binding.policySha256, Face::Mono);
    writeFact(page, tr("Tool"), shown(binding.schemaRef));
    writeFact(page, tr("Tier"), RequestWords::tier(binding.tier));
    writeFact(page, tr("On behalf of"), shown(binding.onBehalfOf.value_or(QString())));
    for (const QString& name : binding.params.keys()) {
        writeFact(page, shortened(name, 22), ValueWords::value(binding.params[name], Lines::Many), Face::Strong);
    }
    if (!version.intact()) {
        writeFact(page, tr("Card"),
                  version.needsUpdate() ? tr("Update Keyturn to read it.")
                                        : tr("Erased, as the retention policy says."));
        return;
    }
    writeFact(page, tr("Made"),
              ValueWords::dateAndTime(card.createdAt) + " · " + RequestWords::occasion(card.occasion, binding.author));
    writeFact(page, tr("Question"), shown(inUsersLanguage(card.question, card)));
    writeFact(page, tr("Agent's reason"), shown(card.reason.summary));
    writeFact(page, tr("Note"), shown(card.note.value_or(QString()), Lines::Many));
    writeLookups(page, version);
    writeFact(page, tr("Missing evidence"), shown(card.evidence.missing.join(", ")));
    for (const EvidenceItem& item : card.evidence.items) {
        writeFact(page, tr("Evidence"),
                  shown(item.sourceType + ' ' + item.name()) + ", " + ValueWords::dateAndTime(item.retrievedAt) +
                      " · " + EvidenceList::verdict(item, card).text +
                      (item.excerpt ? "\n“" + shown(*item.excerpt, Lines::Many) + "”" : QString()));
    }
    for (const CrossedBound& bound : card.bounds) {
        writeFact(page, tr("Past a bound"), shown(bound.name));
    }
    writeFact(page, tr("Reversible"), ValueWords::flag(card.reversible));
    writeFact(page, tr("Rollback"), shown(card.rollback.plan));
    const Diff diff = readDiff(version.diff());
    QStringList changes{DryRunSection::status(card.dryRun).text};
    if (card.dryRun.predictedFor) {
        changes << shown(*card.dryRun.predictedFor);
    }
    for (const QString& caveat : card.dryRun.caveats.value_or(QStringList())) {
        changes << shown(caveat);
    }
    const auto side = [](const QJsonValue& value) {
        return value.isUndefined() ? QString("–") : ValueWords::value(value);
    };
    for (const DiffRow& row : diff.rows) {
        const QString place = shown((diff.groups.value(row.group) + ' ' + row.field).trimmed());
        const QString prefix = place.isEmpty() ? QString() : place + ": ";
        if (row.kind != DiffRow::Kind::Value) {
            changes << prefix + DiffWords::sentence(row);
        } else if (row.changed() && diff.form == Diff::Form::Unified) {
            changes << prefix + DiffWords::lineBefore(row) + " → " + DiffWords::lineAfter(row);
        } else if (row.changed()) {
            changes << prefix + side(row.before) + " → " + side(row.after);
        }
    }
    writeFact(page, tr("Dry run"), changes.join('\n'));
}

void ReceiptFile::writeLookups(QTextCursor& page, const Version& version) {
    for (const CardCheck& check : version.card().checks) {
        const Notice words = FindingWords::check(Tone::Plain, shown(inUsersLanguage(check.name, version.card())),
                                                 valuesOfCheck(check.name, version));
        writeFact(page, tr("Check: %1").arg(FindingWords::checkResult(check.result)), words.title + ' ' + words.detail,
                  check.result == CheckResult::Passed ? Face::Body : Face::Strong);
    }
    const Lookups& lookups = version.lookups();
    QStringList facts;
    for (const Fact& fact : lookups.facts) {
        facts << tr("%1: %2").arg(shown(inUsersLanguage(fact.label, version.card())), ValueWords::fact(fact));
    }
    if (!facts.isEmpty()) {
        writeFact(page, tr("Facts"),
                  tr("Read by Keyturn, %1").arg(ValueWords::dateAndTime(lookups.readAt)) + '\n' + facts.join('\n'));
    }
}

void ReceiptFile::writeDecision(QTextCursor& page, const Decision& decision, const Version& version,
                                const DisplayNames& names) {
    writeHeading(page, RequestWords::decision(decision, names));
    writeFact(page, tr("Keyturn account"), TeamWords::signer(decision, {}));
    if (decision.delegation) {
        writeFact(page, tr("Stand-in"),
                  tr("From %1 until %2")
                      .arg(ValueWords::dateAndTime(decision.delegation->startsAt),
                           ValueWords::dateAndTime(decision.delegation->until)));
    }
    writeFact(page, tr("Time"), ValueWords::dateAndTime(decision.at));
    writeFact(page, tr("Roles then"), shown(decision.roles.join(", ")));
    writeFact(page, tr("Limit then"), decision.limit ? ValueWords::money(*decision.limit, {}) : tr("None"));
    writeFact(page, tr("Signed in with"),
              nameOf(decision.authentication) +
                  (decision.steppedUp ? " · " + tr("with fresh credentials") : QString()));
    if (decision.confirmedBy && !decision.confirmedBy->isEmpty()) {
        writeFact(page, tr("Confirmed by"), shown(decision.confirmedBy->join(", ")));
    }
    if (decision.securityKey) {
        writeFact(page, tr("Security key"), decision.securityKey->keyId, Face::Mono);
    }
    writeFact(page, tr("In spite of"), FindingWords::acknowledged(decision, version.card()), Face::Strong);
    writeFact(page, tr("Note"), shown(decision.note.value_or(QString()), Lines::Many));
    writeFact(page, tr("Key"), claimedKeyId(decision.statement), Face::Mono);
    writeFact(page, tr("Signature"), decision.statement.section('.', 2), Face::Mono);
}

void ReceiptFile::writeOutcome(QTextCursor& page, const Receipt& receipt) {

    if (receipt.executor) {
        writeFact(page, tr("Executor"), shown(*receipt.executor) + ", " + tr("%Ln attempt(s)", nullptr, receipt.sends));
    }
    if (const auto& read = receipt.secondRead) {
        writeFact(page, tr("Second read"),
                  shown(read->finding + ' ' + plainText(read->impact)) + ", " + ValueWords::dateAndTime(read->at));
    }
}

} // namespace keyturn::desktop
