#pragma once

#include "core/rules/practice.h"

#include <QDialog>

class QBoxLayout;

namespace keyturn::desktop {

/// Which mistakes were caught and which were missed, and why each was one.
class PracticeDialog : public QDialog {
    Q_OBJECT
public:
    PracticeDialog(const PracticeResults& results, QWidget* parent);

signals:
    /// After the dialog has closed.
    void requestAsked(const QString& id);

private:
    void addSection(QBoxLayout* list, const QString& name, const QString& title, const QList<PracticeResult>& results);
    QLayout* entryFor(const PracticeResult& result);
};

} // namespace keyturn::desktop
