#pragma once

#include "desktop/theme/text.h"

namespace keyturn::desktop {

struct Field {
    QString label;
    Spans value;

    bool operator==(const Field&) const = default;
};

/// Labels and their values, with a line above each row. Both wrap, and neither is ever cut.
class FieldList : public QWidget {
    Q_OBJECT
public:
    /// Above and below the text of a row.
    static constexpr int rowPadding = 5;
    /// With the gap after it.
    static int labelWidth(int listWidth);

    explicit FieldList(const QList<Field>& fields = {});

    void setFields(const QList<Field>& fields);
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        Text* label;
        Text* value;
    };

    static int heightOf(const Row& row, int listWidth);
    void placeRows();

    QList<Field> m_fields;
    QList<Row> m_rows;
};

} // namespace keyturn::desktop
