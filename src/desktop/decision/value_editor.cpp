#include "desktop/decision/value_editor.h"

#include "core/json/canonical.h"
#include "desktop/decision/list_editor.h"
#include "desktop/decision/typed_value.h"
#include "desktop/theme/layout.h"
#include "desktop/words/amount_param.h"
#include "desktop/words/param_words.h"
#include "desktop/words/value_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace keyturn::desktop {
namespace {

class ChoiceEditor final : public ValueEditor {
public:
    ChoiceEditor(const QString& name, const QJsonValue& schema, const QJsonValue& original)
        : m_choices(schema["enum"].toArray({true, false})), m_box(named(new QComboBox, "param." + name)) {
        m_box->setAccessibleName(name);
        for (const auto& choice : std::as_const(m_choices)) {
            m_box->addItem(ParamWords::value(choice, schema));
            if (choice == original) {
                m_box->setCurrentIndex(m_box->count() - 1);
            }
        }
        // Scrolling the form past it must not change it.
        m_box->setFocusPolicy(Qt::StrongFocus);
        m_box->installEventFilter(this);
        connect(m_box, &QComboBox::currentIndexChanged, this, &ValueEditor::edited);
        setLayout(row({m_box}));
    }

    Result<QJsonValue> value() const override { return m_choices.at(m_box->currentIndex()); }
    std::optional<QString> textAt(const QStringList&) const override {
        return plainText(m_choices.at(m_box->currentIndex()));
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }

private:
    QJsonArray m_choices;
    QComboBox* m_box;
};

class LeafEditor final : public ValueEditor {
public:
    LeafEditor(const QString& name, TypedValue leaf, std::function<QString()> currency)
        : m_leaf(std::move(leaf)), m_currency(std::move(currency)), m_reading(named(new Text, "reading." + name)) {
        const QString text = m_leaf.originalText();
        QWidget* field = nullptr;
        if (text.contains('\n') || text.size() > 80) {
            auto* lines = new QPlainTextEdit(text);
            lines->setTabChangesFocus(true);
            lines->setFixedHeight(lines->fontMetrics().height() * 7);
            // The control changes line endings and spaces by itself, so only a real edit is read from it.
            connect(lines, &QPlainTextEdit::textChanged, this, [this, lines] { take(lines->toPlainText()); });
            field = lines;
        } else {
            auto* line = new QLineEdit(text);
            line->setPlaceholderText(m_leaf.type() == "date" ? "2026-03-31" : "");
            connect(line, &QLineEdit::textChanged, this, &LeafEditor::take);
            field = line;
        }
        m_text = text;
        named(field, "param." + name)->setAccessibleName(name);
        setLayout(column({field, m_reading}, 2));
        m_reading->hide();
    }

    Result<QJsonValue> value() const override {
        const QString currency = m_currency ? m_currency() : QString();
        Result<QJsonValue> result = m_leaf.read(m_text, currency);
        const bool isInMinorUnits = m_leaf.isInMinorUnits();
        const auto number =
            result && m_leaf.isNumeric() ? AmountParam::inMajorUnits(*result, isInMinorUnits, currency) : std::nullopt;
        if (!result) {
            m_reading->setSpans({{shown(result.error().detail), Face::Small, Tone::Danger}});
        } else if (number) {
            const QString money =
                ValueWords::money(*number, currency.isEmpty() ? std::nullopt : std::optional(currency));
            const QString sent = isInMinorUnits ? AmountParam::sentAs(*result) : QString();
            m_reading->setSpans({{ValueEditor::tr("Read as %1").arg(money) + sent, Face::Small, Tone::Accent}});
        }
        m_reading->setVisible(!result || (number && (m_currency || m_text != m_leaf.originalText())));
        return result;
    }

    std::optional<QString> textAt(const QStringList& path) const override {
        return path.isEmpty() ? std::optional(m_text) : std::nullopt;
    }

private:
    void take(const QString& text) {
        m_text = text;
        emit edited();
    }

    TypedValue m_leaf;
    std::function<QString()> m_currency;
    Text* m_reading;
    QString m_text;
};

ValueEditor* editorFor(const QString& name, const QJsonValue& schema, const QJsonValue& value,
                       const MoneyField& money) {
    const TypedValue leaf(schema, value);
    if (!leaf.isJson() && isOneOf(leaf.type(), "enum", "boolean")) {
        return new ChoiceEditor(name, schema, value);
    }
    if (leaf.type() == "array" && ListEditor::canShow(schema["items"], value.toArray())) {
        return new ListEditor(name, schema["items"], value.toArray());
    }
    constexpr qsizetype mostMembers = 50;
    const qsizetype members = std::max(value.toObject().size(), schema["properties"].toObject().size());
    if (leaf.type() == "object" && members > 0 && members <= mostMembers) {
        return objectEditor(schema, value.toObject(), {}, money);
    }
    if (money.path && money.path->isEmpty()) {
        return new LeafEditor(name, TypedValue::amount(schema, value, money.minorUnits, money.currency()),
                              money.currency);
    }
    return new LeafEditor(name, leaf, nullptr);
}

class ObjectEditor final : public ValueEditor {
public:
    ObjectEditor(const QJsonValue& schema, const QJsonObject& object, QStringList order, const MoneyField& money) {
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setColumnStretch(1, 1);
        grid->setHorizontalSpacing(gap::medium);
        grid->setVerticalSpacing(gap::small);
        order += object.keys() + schema["properties"].toObject().keys();
        order.removeDuplicates();
        for (const QString& name : order) {
            const QJsonValue memberSchema = schema["properties"][name];
            const QString title = shortened(ParamWords::title(name, memberSchema), 30);
            Member member{name, editorFor(name, memberSchema, object[name], money.inMember(name)), nullptr};
            if (!memberSchema.isUndefined() && !schema["required"].toArray().contains(name)) {
                member.included = named(new QCheckBox(buttonLabel(title)), "include." + name);
                member.included->setChecked(object.contains(name));
                connect(member.included, &QCheckBox::toggled, member.editor, &QWidget::setVisible);
                connect(member.included, &QCheckBox::toggled, this, &ValueEditor::edited);
            }
            QWidget* label = member.included != nullptr ? static_cast<QWidget*>(member.included) : new Text({{title}});
            label->setFixedHeight(QLineEdit().sizeHint().height());
            const int line = static_cast<int>(m_members.size());
            grid->addWidget(label, line, 0, Qt::AlignTop);
            grid->addWidget(member.editor, line, 1);
            if (member.included != nullptr && !member.included->isChecked()) {
                member.editor->hide();
            }
            connect(member.editor, &ValueEditor::edited, this, &ValueEditor::edited);
            m_members.append(member);
        }
    }

    Result<QJsonValue> value() const override {
        QJsonObject object;
        std::optional<Problem> firstFault;
        for (const Member& member : m_members) {
            if (member.included != nullptr && !member.included->isChecked()) {
                continue;
            }
            if (const auto read = member.editor->value()) {
                object[member.name] = *read;
            } else if (!firstFault) {
                firstFault = Problem{Code::Invalid, member.name + ": " + read.error().detail};
            }
        }
        return firstFault ? Result<QJsonValue>(*firstFault) : QJsonValue(object);
    }

    std::optional<QString> textAt(const QStringList& path) const override {
        const auto member = std::ranges::find(m_members, path.value(0), &Member::name);
        return member == m_members.end() ? std::nullopt : member->editor->textAt(path.mid(1));
    }

private:
    struct Member {
        QString name;
        ValueEditor* editor;
        QCheckBox* included;
    };

    QList<Member> m_members;
};

} // namespace

MoneyField MoneyField::inMember(const QString& name) const {
    const bool leadsThere = path && !path->isEmpty() && path->first() == name;
    return leadsThere ? MoneyField{path->mid(1), minorUnits, currency} : MoneyField();
}

ValueEditor* objectEditor(const QJsonValue& schema, const QJsonObject& object, QStringList order,
                          const MoneyField& money) {
    return new ObjectEditor(schema, object, std::move(order), money);
}

} // namespace keyturn::desktop
