#pragma once

#include "desktop/decision/note_dialog.h"
#include "desktop/decision/reject_reasons.h"

namespace keyturn::desktop {

/// Rejects one request or several, each with a statement of its own.
class RejectDialog final : public NoteDialog {
    Q_OBJECT
public:
    RejectDialog(Decider& decider, const QList<RequestPtr>& requests, const Statement& statement, QWidget* parent);

private:
    QWidget* requestsBlock() const;
    std::optional<Notice> whyOvertaken() const override;
    bool isComplete() const override;
    void submit() override;
    Statement statementFor(const KnownRequest& request) const;
    /// Goes through `m_remaining`. It has one refusal for each request that was tried and is still there.
    void rejectNext(const QStringList& refusals);

    QList<RequestPtr> m_requests;
    /// Those that are not rejected yet.
    QList<RequestPtr> m_remaining;
    RejectReasons* m_reasons;
};

} // namespace keyturn::desktop
