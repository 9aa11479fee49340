#pragma once

#include "desktop/decision/decider.h"
#include "desktop/theme/banner.h"

#include <QDialog>
#include <QPushButton>

namespace keyturn::desktop {

/// What all dialogs that end in a decision share. One is about a single version, and says at once when that is
/// overtaken.
class DecisionDialog : public QDialog {
    Q_OBJECT
public:
    /// A refusal, or a failure after which the decision may or may not have arrived.
    static Notice noticeOf(const Problem& problem);

    void reject() override;

signals:
    void succeeded(const RequestPtr& request);

protected:
    static constexpr int usualWidth = 600;
    static constexpr int contentWidth = usualWidth - (2 * gap::page);

    DecisionDialog(Decider& decider, RequestPtr shown, QWidget* parent);

    /// Puts the dialog together. `confirm` is on only while the input is complete and the request is as it was shown.
    void assemble(QWidget* top, QWidget* content, QPushButton* confirm);
    /// The title, above the request's headline.
    QWidget* titleBlock(const QString& title) const;
    static QWidget* titleBlock(const QString& title, const QString& subtitle);
    /// The request's findings, for a dialog that is `usualWidth` wide.
    QWidget* findingsBlock();
    void fitToContent();
    /// Whether it approves the version that was shown, so that a finding which arrives later must be read first.
    virtual bool approves() const { return false; }
    virtual std::optional<Notice> whyOvertaken() const;
    std::optional<Notice> whyOffline() const;
    void showProblem(const Notice& notice) { m_problem->setNotice(notice); }
    /// The names of the red findings that it had when the dialog opened.
    const QStringList& redFindings() const { return m_redFindings; }
    virtual bool isComplete() const = 0;
    virtual void submit() = 0;
    virtual void onRefused(const Problem&) {}
    void refreshConfirm();
    /// For `submit` to hand to the decider.
    Decider::Done finishing();

    Decider& decider() const { return m_decider; }
    Session& session() const { return m_decider.session(); }
    const RequestPtr& request() const { return m_shown; }

private:
    Decider& m_decider;
    RequestPtr m_shown;
    QStringList m_redFindings;
    Banner* m_problem;
    Banner* m_overtaken;
    QPushButton* m_confirm = nullptr;
};

} // namespace keyturn::desktop
