#include "desktop/decision/reject_reasons.h"

#include "desktop/theme/layout.h"
#include "desktop/words/finding_words.h"
#include "desktop/words/value_words.h"

#include <QShortcut>

namespace keyturn::desktop {
namespace {

/// A check box whose label wraps, with its keys at the other end.
class ReasonBox final : public QCheckBox {
public:
    ReasonBox(const QString& label, const QKeySequence& keys) {
        setObjectName("rejectReason");
        setAccessibleName(label);
        setLayout(row({Grow{new Text({{label}})}, muted(keys.toString(QKeySequence::NativeText))}, gap::medium));
        layout()->setContentsMargins(gap::page, gap::tiny, gap::tiny, gap::tiny);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return layout()->totalMinimumSize(); }

protected:
    bool hitButton(const QPoint& place) const override { return rect().contains(place); }
};

QStringList reasonsInFindings(const KnownRequest& request, Instant now) {
    QStringList sentences;
    std::ranges::transform(findingsOf(request.view, request.version, now), std::back_inserter(sentences),
                           FindingWords::rejectReason);
    sentences.removeAll(QString());
    return sentences;
}

} // namespace

RejectReasons::RejectReasons(const QList<RequestPtr>& requests, Instant now) {
    setObjectName("rejectReasons");
    setLayout(column({}, 0));
    QMap<QString, QString> ownFindings;
    QStringList shared = requests.first()->card().rejectReasons;
    for (const RequestPtr& request : requests) {
        // All in one reason, since the agent needs all of them to file it rightly.
        if (const QStringList sentences = reasonsInFindings(*request, now); !sentences.isEmpty()) {
            ownFindings[request->view.id] = sentences.join(' ');
        }
        shared.removeIf([&](const QString& sentence) { return !request->card().rejectReasons.contains(sentence); });
    }
    if (ownFindings.size() == requests.size()) {
        add(requests.size() > 1 ? tr("For each request, its own findings") : ownFindings.first(), ownFindings);
    }
    for (const QString& sentence : std::as_const(shared)) {
        QMap<QString, QString> sentences;
        for (const RequestPtr& request : requests) {
            sentences[request->view.id] = sentence;
        }
        add(shown(sentence), sentences);
    }
}

bool RejectReasons::isAnyTicked() const {
    return std::ranges::any_of(m_reasons, [](const Reason& reason) { return reason.box->isChecked(); });
}

QStringList RejectReasons::tickedFor(const QString& requestId) const {
    QStringList sentences;
    for (const Reason& reason : m_reasons) {
        if (reason.box->isChecked()) {
            sentences << reason.sentences[requestId];
        }
    }
    return sentences;
}

void RejectReasons::add(const QString& label, const QMap<QString, QString>& sentences) {
    constexpr qsizetype digitKeys = 9;
    const QKeySequence keys = m_reasons.size() < digitKeys
                                  ? QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + m_reasons.size()))
                                  : QKeySequence();
    auto* box = new ReasonBox(label, keys);
    layout()->addWidget(box);
    m_reasons.push_back({box, sentences});
    connect(box, &QCheckBox::toggled, this, &RejectReasons::changed);
    auto* shortcut = new QShortcut(keys, this, this, [this, box] {
        box->setChecked(true);
        emit sendAsked();
    });
    shortcut->setAutoRepeat(false);
}

} // namespace keyturn::desktop
