#pragma once

#include "core/policy/line_finding.h"

#include <QPlainTextEdit>

namespace keyturn::desktop {

/// Plain text with line numbers. A line with an error is tinted, and has the message at its end.
class SourceEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceEditor();

    /// As it is typed. `toPlainText` would turn no-break spaces into spaces.
    QString source() const;
    void mark(const LineFindings& errors, const LineFindings& warnings);
    void goTo(int line, int column);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Marking {
        /// It moves with its line while the text is edited.
        QTextCursor place;
        QString message;
        bool isError = false;
    };

    void paintNumbers();

    QWidget* m_numbers;
    QList<Marking> m_markings;
};

} // namespace keyturn::desktop
