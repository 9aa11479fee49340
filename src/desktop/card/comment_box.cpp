#include "desktop/card/comment_box.h"

#include "core/base/limits.h"
#include "desktop/theme/layout.h"
#include "desktop/words/request_words.h"

#include <QAbstractItemView>

namespace keyturn::desktop {

CommentBox::CommentBox(Session& session)
    : m_session(session), m_text(named(new QLineEdit, "commentText")), m_send(link(tr("Send"), "sendComment")),
      m_markAsRead(link(tr("Mark as read, with no answer"), "markAsRead")),
      m_problem(named(new Banner(this), "commentProblem")), m_names(new QStringListModel(this)),
      m_completer(new QCompleter(m_names, this)) {
    m_text->setPlaceholderText(tr("Comment; agents do not see it"));
    m_text->setAccessibleName(tr("Comment. Type @ to ask a colleague."));
    m_text->setToolTip(m_text->accessibleName());
    m_text->setMaxLength(limits::noteCharacters);
    m_completer->setWidget(m_text);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(Qt::MatchContains);
    setLayout(column({m_problem, row({m_markAsRead, Stretch()}), row({Grow{m_text}, m_send})}, gap::tiny));
    setFocusProxy(m_text);

    connect(m_text, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_session.saveDraft(draftName(), text.isEmpty() ? QJsonObject() : QJsonObject{{"text", text}});
        offerNames();
    });
    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        if (!m_completer->popup()->isVisible()) {
            send();
        }
    });
    connect(m_send, &QPushButton::clicked, this, &CommentBox::send);
    connect(m_markAsRead, &QPushButton::clicked, this, [this] { m_session.api().markAsRead(m_id, taking([] {})); });
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &CommentBox::insertName);
}

void CommentBox::present(const RequestPtr& request) {
    if (m_id != request->view.id) {
        m_id = request->view.id;
        m_text->setText(m_session.draft(draftName())["text"].toString());
        m_problem->setNotice({});
    }
    m_markAsRead->setVisible(request->view.team().mentionsViewer);
    setVisible(request->view.obstacle != Obstacle::NotReviewer && !request->isErased());
}

qsizetype CommentBox::mentionStart() const {
    const QString before = m_text->text().left(m_text->cursorPosition());
    const qsizetype start = before.lastIndexOf('@');
    return start > 0 && before[start - 1].isLetterOrNumber() ? -1 : start;
}

void CommentBox::offerNames() {
    const qsizetype start = mentionStart();
    if (start >= 0 && m_namesOfId != m_id) {
        m_namesOfId = m_id;
        m_names->setStringList({});
        m_session.api().coworkers(m_id, {this, [this, id = m_id](const Result<CoworkerList>& coworkers) {
                                             if (!coworkers || id != m_id) {
                                                 m_namesOfId.clear();
                                                 return;
                                             }
                                             QStringList names;
                                             for (const Coworker& coworker : coworkers->items) {
                                                 if (coworker.name != m_session.account().name) {
                                                     names << coworker.displayName.value_or(coworker.name);
                                                 }
                                             }
                                             m_names->setStringList(names);
                                             offerNames();
                                         }});
    }
    const QString typed = m_text->text().mid(start + 1, m_text->cursorPosition() - start - 1);
    m_completer->setCompletionPrefix(typed);
    if (start < 0 || m_completer->completionCount() == 0 || !m_text->hasFocus()) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->complete();
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void CommentBox::insertName(const QString& name) {
    if (const auto start = static_cast<int>(mentionStart()); start >= 0) {
        m_text->setSelection(start, m_text->cursorPosition() - start);
        m_text->insert('@' + name + ' ');
    }
}

void CommentBox::send() {
    const QString text = m_text->text();
    if (text.trimmed().isEmpty() || m_isSending) {
        return;
    }
    m_isSending = true;
    m_session.api().comment(m_id, text, taking([this, id = m_id, draft = draftName(), text] {
                                if (m_session.draft(draft)["text"] == text) {
                                    m_session.saveDraft(draft, {});
                                }
                                if (id == m_id && m_text->text() == text) {
                                    m_text->clear();
                                }
                            }));
}

client::Callback<RequestView> CommentBox::taking(std::function<void()> onSuccess) {
    m_problem->setNotice({});
    return {this, [this, onSuccess = std::move(onSuccess)](const Result<RequestView>& view) {
                m_isSending = false;
                if (view) {
                    onSuccess();
                    m_session.absorb(*view);
                } else {
                    m_problem->setNotice(
                        Notice{Tone::Danger, tr("That did not work."), RequestWords::problem(view.error())});
                }
            }};
}

} // namespace keyturn::desktop
