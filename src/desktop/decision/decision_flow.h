#pragma once

#include "desktop/decision/choices.h"
#include "desktop/decision/decision_dialog.h"

namespace keyturn::desktop {

/// Leads from a button of the bar, through whatever dialogs it takes, to the signed decision.
class DecisionFlow : public QObject {
    Q_OBJECT
public:
    DecisionFlow(Session& session, QWidget* parent);

    bool isBusy() const { return m_decider->isBusy(); }
    /// `readFor` is how long the card has been open.
    void begin(Choice choice, const RequestPtr& shown, Duration readFor);
    void approveWithNote(const RequestPtr& shown, Duration readFor);
    void reject(const QList<RequestPtr>& shown, Duration readFor);

signals:
    void busyChanged();
    void decided(const RequestPtr& request, Choice choice);
    void rejectedSeveral(const QList<RequestPtr>& requests);
    void failed(const RequestPtr& request, const Notice& notice);
    /// A version was made that the reviewer must read before signing.
    void needsReading(const QString& id, const Notice& why);

private:
    enum class Note { IfNeeded, Wanted };

    void approve(const RequestPtr& shown, Choice choice, Note note = Note::IfNeeded);
    void edit(const RequestPtr& shown);
    void undo(const RequestPtr& shown);
    void ask(DecisionDialog* dialog, Choice choice);
    Decider::Done reporting(const RequestPtr& shown, Choice choice);
    Statement statementOf(DecisionKind kind) const { return {.decision = kind, .reviewMs = m_readFor.count()}; }

    QWidget* m_parent;
    Decider* m_decider;
    Duration m_readFor{};
};

} // namespace keyturn::desktop
