#include "desktop/card/activity_list.h"

#include "desktop/card/compare_dialog.h"
#include "desktop/theme/layout.h"
#include "desktop/words/finding_words.h"
#include "desktop/words/request_words.h"

#include <QPainter>

namespace keyturn::desktop {
namespace {

/// A person's own words, in a frame.
class NoteBox final : public QWidget {
public:
    explicit NoteBox(const QString& note) {
        setLayout(padded(column({new Text({{shown(note, Lines::Many)}})}), gap::medium, gap::small));
    }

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

void ActivityList::openAsDialog(Session& session, const RequestPtr& request, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(tr("Activity"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* list = new ActivityList(session);
    list->present(request);
    QPushButton* close = button(tr("Close"), "close");
    connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    Text* identity =
        muted(shown(request->view.id) + " · " + shown(request->card().callId) + '\n' + shown(request->version.digest()),
              Face::Mono);
    dialog->setLayout(padded(column({new Text({{RequestWords::headline(request->version), Face::Title}}), identity,
                                     rule(), Grow{scrolling(list, dialog->windowTitle())}, row({Stretch(), close})},
                                    gap::medium),
                             gap::page, gap::large));
    dialog->resize(QSize(680, 520).boundedTo(parent->window()->size()));
    dialog->open();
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
    for (const Event& event : view.timeline) {
        const bool isDecision = event.kind == EventKind::Decided && decisions < view.decisions.size();
        m_entries->addWidget(entryFor(event, isDecision ? &view.decisions[decisions++] : nullptr));
    }
}

QWidget* ActivityList::entryFor(const Event& event, const Decision* decision) {
    const Span time{ValueWords::moment(event.at, m_session.serverNow()) + "  ", Face::Small, Tone::Muted};
    QBoxLayout* parts = column({new Text(Spans{time} + describe(event, decision))}, gap::tiny);
    if (decision != nullptr && !decision->acknowledged.isEmpty()) {
        parts->addWidget(new Text(
            {withSign({tr("In spite of: %1").arg(FindingWords::acknowledged(*decision)), Face::Small, Tone::Danger})}));
    }
    // The view has only the present version's card, and so only the note of the last edit.
    const bool isLastEdit = event.occasion == Occasion::Edited && event.version == m_request->version.number();
    const std::optional<QString> editNote = isLastEdit ? m_request->card().note : std::nullopt;
    if (const QString note = (decision != nullptr ? decision->note : editNote).value_or(QString()); !note.isEmpty()) {
        parts->addWidget(new NoteBox(note));
    }
    if (event.kind == EventKind::NewVersion) {
        QPushButton* changes = link(tr("What changed"), "whatChanged");
        connect(changes, &QPushButton::clicked, this,
                [this, number = event.version.value_or(0)] { compareWithPrevious(number); });
        parts->addWidget(changes, 0, Qt::AlignLeft);
    }
    return widgetOf(parts);
}

Spans ActivityList::describe(const Event& event, const Decision* decision) const {
    const int version = event.version.value_or(0);
    const auto aside = [](const QString& text) { return Span{text, Face::Body, Tone::Muted}; };
    if (event.occasion) {
        return {{RequestWords::occasion(*event.occasion, event.actor), Face::Strong},
                aside(" · " + tr("version %1").arg(version))};
    }
    if (decision != nullptr) {
        const bool isVoid = decision->kind == DecisionKind::Approve && version < m_request->version.number();
        return {{RequestWords::decision(*decision), Face::Strong},
                aside(" · " + (isVoid ? tr("version %1; no longer counts") : tr("version %1")).arg(version) +
                      (decision->steppedUp ? " · " + tr("with fresh credentials") : QString()))};
    }
    if (event.kind == EventKind::Other) {
        return {{tr("Update Keyturn to see this step"), Face::Strong}, aside(" · " + shown(event.actor))};
    }
    if (event.kind == EventKind::TextErased) {
        return {{tr("Card and notes erased"), Face::Strong}};
    }
    if (event.kind == EventKind::Acknowledged || event.kind == EventKind::SentAgain) {
        return {{event.kind == EventKind::SentAgain ? tr("Sent again under the same key")
                                                    : tr("Acknowledged by %1").arg(shown(event.actor)),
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
