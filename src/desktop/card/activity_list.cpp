#include "desktop/card/activity_list.h"

#include "desktop/card/compare_dialog.h"
#include "desktop/theme/layout.h"
#include "desktop/words/finding_words.h"
#include "desktop/words/request_words.h"
#include "desktop/words/team_words.h"

#include <QPainter>

namespace keyturn::desktop {
namespace {

/// A person's own words, in a frame.
class NoteBox final : public QWidget {
public:
    explicit NoteBox(const Spans& words) { setLayout(padded(column({new Text(words)}), gap::medium, gap::small)); }
    explicit NoteBox(const QString& note) : NoteBox(Spans{{shown(note, Lines::Many)}}) {}

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(borderColor(palette()));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
    }
};

} // namespace

ActivityList::ActivityList(Session& session)
    : m_session(session), m_problem(new Banner(this)), m_entries(column({}, gap::medium)) {
    setObjectName("events");
    setLayout(column({m_problem, m_entries, Stretch()}));
}

void ActivityList::present(const RequestPtr& request) {
    if (m_request == request) {
        return;
    }
    m_request = request;
    m_problem->setNotice({});
    clearLayout(m_entries);
    const RequestView& view = request->view;
    qsizetype decisions = 0;
    qsizetype comments = 0;
    for (const Event& event : view.timeline) {
        if (event.kind == EventKind::Commented) {
            m_entries->addWidget(entryFor(view.team().comments.value(comments++)));
        }
        if (isOneOf(event.kind, EventKind::Commented, EventKind::MentionRead)) {
            continue;
        }
        const bool isDecision = event.kind == EventKind::Decided && decisions < view.decisions.size();
        m_entries->addWidget(entryFor(event, isDecision ? &view.decisions[decisions++] : nullptr));
    }
}

QWidget* ActivityList::entryFor(const Event& event, const Decision* decision) {

    QBoxLayout* parts = column({new Text(Spans{timeOf(event.at)} + describe(event, decision))}, gap::tiny);
    if (decision != nullptr && !decision->acknowledged.isEmpty()) {
        parts->addWidget(
            new Text({withSign({tr("In spite of: %1").arg(FindingWords::acknowledged(*decision, m_request->card())),
                                Face::Small, Tone::Danger})}));
    }
    if (decision != nullptr && decision->note) {
        parts->addWidget(new NoteBox(*decision->note));
    }
    if (event.occasion == Occasion::Edited) {
        addEditNote(parts, event.version.value_or(0));
    }

    if (event.kind == EventKind::NewVersion) {
        QPushButton* changes = link(tr("What changed"), "whatChanged");
        connect(changes, &QPushButton::clicked, this,
                [this, number = event.version.value_or(0)] { compareWithPrevious(number); });
        parts->addWidget(changes, 0, Qt::AlignLeft);
    }
    return widgetOf(parts);
}

QWidget* ActivityList::entryFor(const Comment& comment) const {
    const DisplayNames& names = m_request->view.team().names;
    QBoxLayout* parts =
        column({new Text({timeOf(comment.at), {TeamWords::commentHeading(comment, names), Face::Strong}})}, gap::tiny);
    if (!comment.text.isEmpty()) {
        parts->addWidget(new NoteBox(TeamWords::commentText(comment, names)));
    }
    for (const QString& name : comment.notTold) {
        parts->addWidget(
            new Text({withSign({tr("%1 may not see this request, and was not told.").arg(shownName(name, names)),
                                Face::Small, Tone::Warning})}));
    }
    return widgetOf(parts);
}

Span ActivityList::timeOf(Instant instant) const {
    return {ValueWords::moment(instant, m_session.serverNow()) + "  ", Face::Small, Tone::Muted};
}

void ActivityList::addEditNote(QBoxLayout* parts, int number) {
    const QString id = m_request->view.id;
    // Its place is kept, so that a note that comes later stands below its own entry.
    QBoxLayout* place = column({});
    parts->addLayout(place);
    const auto show = [place](const Version& version) {
        if (const auto& note = version.card().note) {
            place->addWidget(new NoteBox(*note));
        }
    };
    if (number == m_request->version.number()) {
        show(m_request->version);
        return;
    }
    m_session.api().versions(id, {place, [=](const Result<VersionList>& versions) {
                                      if (versions) {
                                          show(Version::open(versions->items.value(number - 1), id, number));
                                      }
                                  }});
}

Spans ActivityList::describe(const Event& event, const Decision* decision) const {
    const DisplayNames& names = m_request->view.team().names;

    const int version = event.version.value_or(0);
    const auto aside = [](const QString& text) { return Span{text, Face::Body, Tone::Muted}; };
    if (event.occasion) {
        return {{RequestWords::occasion(*event.occasion, names.value(event.actor, event.actor)), Face::Strong},
                aside(" · " + tr("version %1").arg(version))};
    }
    if (decision != nullptr) {
        const bool isVoid = decision->kind == DecisionKind::Approve && version < m_request->version.number();
        return {{RequestWords::decision(*decision, names), Face::Strong},
                aside((decision->step && !isVoid ? " · " + TeamWords::stepName(*decision->step, m_request->version)
                                                 : QString()) +
                      " · " + (isVoid ? tr("version %1; no longer counts") : tr("version %1")).arg(version) +
                      (decision->steppedUp ? " · " + tr("with fresh credentials") : QString()))};
    }
    if (event.kind == EventKind::Other) {
        return {{tr("Update Keyturn to see this step"), Face::Strong}, aside(" · " + shown(event.actor))};
    }
    if (event.kind == EventKind::Escalated) {
        const QStringList roles = event.roles.value_or(QStringList());
        return {{tr("The step “%1” is overdue")
                     .arg(shown(inUsersLanguage(event.subject.value_or(QString()), m_request->card()))),
                 Face::Strong},
                aside(roles.isEmpty() ? QString() : " · " + tr("%1 may now sign it too").arg(shown(roles.join(", "))))};
    }
    if (event.kind == EventKind::TextErased) {
        return {{tr("Card and notes erased"), Face::Strong}};
    }
    if (event.kind == EventKind::Acknowledged || event.kind == EventKind::SentAgain) {
        return {{event.kind == EventKind::SentAgain ? tr("Sent again under the same key")
                                                    : tr("Acknowledged by %1").arg(shownName(event.actor, names)),
                 Face::Strong}};
    }
    return {
        {event.kind == EventKind::Held ? tr("Held") : RequestWords::state(event.state.value_or(State::Unknown)).text,
         Face::Strong},
        aside(event.actor == systemActor ? QString() : " · " + shown(event.actor)),
        aside(event.cause ? " · " + RequestWords::cause(*event.cause) : QString())};
}

void ActivityList::compareWithPrevious(int number) {
    const QString id = m_request->view.id;
    const auto compare = [this, id, number](const Result<VersionList>& versions) {
        if (id != m_request->view.id) {
            return;
        }
        if (!versions) {
            m_problem->setNotice(
                Notice{Tone::Danger, tr("The versions could not be loaded."), RequestWords::problem(versions.error())});
            return;
        }
        const auto side = [&](int wanted) {
            return CompareDialog::Side{tr("version %1").arg(wanted),
                                       Version::open(versions->items.value(wanted - 1), id, wanted)};
        };
        (new CompareDialog(side(number - 1), side(number), this))->open();
    };
    m_session.api().versions(id, {this, compare});
}

} // namespace keyturn::desktop
