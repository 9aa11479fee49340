#include "desktop/card/card_header.h"

#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"
#include "desktop/words/team_words.h"

#include <QMenu>

namespace keyturn::desktop {

CardHeader::CardHeader(const QList<QAction*>& more)
    : m_lead(named(new Text, "lead")), m_activity(link({}, "openActivity")), m_headline(named(new Text, "headline")),
      m_reason(named(new Text, "reason")), m_provenance(named(new Text, "provenance")),
      m_version(named(new Text, "version")) {
    // Bounded, so that the largest proposal still leaves room for the rest and the buttons.
    m_lead->setMostLines(2);
    m_headline->setMostLines(3);
    m_reason->setMostLines(4);
    m_provenance->setMostLines(2);
    m_version->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    connect(m_activity, &QPushButton::clicked, this, &CardHeader::activityAsked);
    QPushButton* openMore = link(tr("More…"), "openMore");
    connect(openMore, &QPushButton::clicked, this, [this, openMore, more] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(more);
        menu->popup(openMore->mapToGlobal(QPoint(openMore->width() - menu->sizeHint().width(), openMore->height())));
    });
    QBoxLayout* lines = column({row({Grow{m_lead}, m_activity, openMore}), m_headline, m_reason,
                                row({Grow{m_provenance}, m_version}, gap::large)},
                               3);
    lines->setContentsMargins(gap::page, gap::medium, gap::page, gap::small);
    setLayout(lines);
}

void CardHeader::present(const KnownRequest& request, Instant now) {
    const Card& card = request.card();
    const auto& agent = request.binding().agent;
    QStringList reasons;
    std::ranges::transform(card.tierReasons, std::back_inserter(reasons), RequestWords::tierReason);
    m_lead->setSpans(isUndecided(request.view.state) ? question(request) : result(request));
    m_lead->setToolTip(plainToolTip(m_lead->text() + "\n\n" + reasons.join('\n') + '\n' +
                                    tr("The agent proposed: %1").arg(shown(card.risk.tier))));
    m_activity->setText(tr("Activity (%1)").arg(QLocale().toString(request.view.timeline.size())));
    m_headline->setSpans({{RequestWords::headline(request.version), Face::Title}});
    const QString speaker = agent ? tr("%1 says:").arg(shortened(*agent, 40)) + ' ' : QString();
    m_reason->setSpans({{speaker, Face::Body, Tone::Muted}, {shown(card.reason.summary)}});
    m_reason->setVisible(!card.reason.summary.isEmpty());
    m_provenance->setSpans(
        {{request.isDamaged() ? shown(request.view.id) : provenance(request, now), Face::Small, Tone::Muted}});
    m_version->setSpans(
        {{tr("Version %1").arg(request.version.number()) + " · " + ValueWords::shortDigest(request.version.digest()),
          Face::Small, Tone::Muted}});
}

Spans CardHeader::question(const KnownRequest& request) {
    const QString asked = shortened(inUsersLanguage(request.card().question, request.card()), 120);
    // Of a request that is not understood, the tier may be the very value that is new.
    const QString who = request.version.intact() ? RequestWords::tierAndReason(request.version) : QString();
    return {{asked.isEmpty() ? asked : asked + ' ', Face::Strong}, {who, Face::Body, Tone::Muted}};
}

Spans CardHeader::result(const KnownRequest& request) {
    const RequestView& view = request.view;
    const Badge state = RequestWords::state(view.state);
    if (isOneOf(view.state, State::Rejected, State::Recalled) && !view.decisions.isEmpty()) {
        return {{RequestWords::decision(view.decisions.last(), view.team().names), Face::Strong}};
    }
    const QList<Decision>& approvers = view.approvals;
    const QString approvedBy = tr("Approved by %1").arg(TeamWords::signers(approvers, view.team().names));
    if (view.state == State::Approved && !approvers.isEmpty()) {
        return {{approvedBy, Face::Strong}};
    }
    QString who;
    if (!approvers.isEmpty() && approvers.size() >= view.approvalsNeeded) {
        who = " · " + approvedBy;
    } else if (request.version.intact() && request.binding().tier < Tier::Review) {
        who = " · " + RequestWords::tierAndReason(request.version);
    }
    return {{state.text, Face::Strong, state.tone == Tone::Muted ? Tone::Plain : state.tone},
            {who, Face::Body, Tone::Muted}};
}

QString CardHeader::provenance(const KnownRequest& request, Instant now) {
    const Binding& binding = request.binding();
    const QString filed = ValueWords::moment(request.view.filedAt, now);
    const QString author = shortened(binding.agent.value_or(binding.author), 40);
    const bool reasonNamesAuthor = binding.agent && !request.card().reason.summary.isEmpty();
    QStringList facts{reasonNamesAuthor ? tr("Filed %1").arg(filed) : tr("Filed %1 by %2").arg(filed, author)};
    if (binding.onBehalfOf && !isOwnTool(binding.tool)) {
        facts << tr("for %1").arg(shortened(*binding.onBehalfOf, 40));
    }
    // The same tool may be registered for staging and for production.
    if (const QStringList& systems = request.card().risk.systemsTouched; !systems.isEmpty() && binding.agent) {
        facts << tr("in %1").arg(shortened(systems.join(", "), 60));
    }
    if (binding.task) {
        facts << shortened(*binding.task, 40);
    }
    if (isUndecided(request.view.state)) {
        facts << tr("%1 left").arg(ValueWords::span(binding.expiresAt - now));
    }
    return facts.join(" · ");
}

} // namespace keyturn::desktop
