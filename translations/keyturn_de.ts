<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>AmountParam</name>
    <message>
        <source>(sent as %1)</source>
        <translation>(gesendet als %1)</translation>
    </message>
</context>
<context>
    <name>CalendarPeriod</name>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
    <message>
        <source>This quarter</source>
        <translation>Dieses Quartal</translation>
    </message>
    <message>
        <source>Last quarter</source>
        <translation>Letztes Quartal</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>Letztes Jahr</translation>
    </message>
</context>
<context>
    <name>CardNotices</name>
    <message>
        <source>This request does not match its digest.</source>
        <translation>Diese Anfrage passt nicht zu ihrem Hashwert.</translation>
    </message>
    <message>
        <source>Its content was changed after it was filed, so it is not shown and cannot be signed. Tell your administrator.</source>
        <translation>Ihr Inhalt wurde nach dem Einreichen verändert. Er wird daher nicht angezeigt und lässt sich nicht signieren. Informieren Sie Ihre Administration.</translation>
    </message>
    <message>
        <source>%1 signed, and wrote:</source>
        <translation>%1 hat signiert und schreibt:</translation>
    </message>
    <message>
        <source>Reference: %1.</source>
        <translation>Referenz: %1.</translation>
    </message>
    <message>
        <source>An undo has been filed.</source>
        <translation>Eine Rücknahme ist eingereicht.</translation>
    </message>
    <message>
        <source>By %1 at %2.</source>
        <translation>Von %1, %2.</translation>
    </message>
    <message>
        <source>%1 asked the agent for more.</source>
        <translation>%1 hat den Agenten um mehr gebeten.</translation>
    </message>
    <message>
        <source>%1 asked the agent for %2.</source>
        <translation>%1 hat beim Agenten %2 angefordert.</translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation>Noch wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>It waits for your own executor to claim it.</source>
        <translation>Sie wartet darauf, dass Ihr eigener Executor sie übernimmt.</translation>
    </message>
    <message>
        <source>The approval is used, and the tool has not answered yet.</source>
        <translation>Die Freigabe ist verbraucht, das Werkzeug hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>Keyturn reads it again until it is confirmed.</source>
        <translation>Keyturn liest nach, bis sie bestätigt ist.</translation>
    </message>
    <message>
        <source>It ran, and a second read matches what was approved.</source>
        <translation>Sie wurde ausgeführt, und die Gegenprobe stimmt mit der Freigabe überein.</translation>
    </message>
    <message>
        <source>The executor says that it ran. Keyturn has not checked that.</source>
        <translation>Laut Executor wurde sie ausgeführt. Keyturn hat das nicht geprüft.</translation>
    </message>
    <message>
        <source>It may or may not have happened. Look it up in the tool, and then resolve it here.</source>
        <translation>Ob sie ausgeführt wurde, ist offen. Sehen Sie im Werkzeug nach und klären Sie sie dann hier.</translation>
    </message>
    <message>
        <source>Nothing ran.</source>
        <translation>Nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>The agent took it back. Nothing ran.</source>
        <translation>Der Agent hat sie zurückgezogen. Nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Earlier approvals no longer count.</source>
        <translation>Frühere Freigaben zählen nicht mehr.</translation>
    </message>
    <message>
        <source>Its card and notes are erased.</source>
        <translation>Karte und Notizen sind gelöscht.</translation>
    </message>
    <message>
        <source>The retention policy keeps only what ran, and who decided.</source>
        <translation>Die Aufbewahrungsregel behält nur, was ausgeführt wurde und wer entschieden hat.</translation>
    </message>
    <message>
        <source>%1 names no account.</source>
        <translation>%1 gehört zu keinem Konto.</translation>
    </message>
    <message>
        <source>The agent says that it acts for this person. If that is you, leave it to a colleague.</source>
        <translation>Der Agent sagt, er handle für diese Person. Wenn Sie das sind, überlassen Sie es jemand anderem.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>The server is newer than this program, which cannot show all of this request.</source>
        <translation>Der Server ist neuer als dieses Programm, das diese Anfrage nicht vollständig zeigen kann.</translation>
    </message>
    <message>
        <source>Changed since Keyturn read it:</source>
        <translation>Geändert, seit Keyturn es gelesen hat:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln check(s) could not be made:</source>
        <translation>
            <numerusform>%Ln Prüfung war nicht möglich:</numerusform>
            <numerusform>%Ln Prüfungen waren nicht möglich:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 approved anyway:</source>
        <translation>%1 hat trotzdem freigegeben:</translation>
    </message>
    <message>
        <source>No one is left who can approve this.</source>
        <translation>Niemand kann dies mehr freigeben.</translation>
    </message>
    <message>
        <source>Frozen.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Even when approved, it does not run until an administrator lifts the freeze.</source>
        <translation>Auch freigegeben läuft sie erst, wenn die Administration den Stopp aufhebt.</translation>
    </message>
    <message>
        <source>This card may be out of date.</source>
        <translation>Diese Karte kann veraltet sein.</translation>
    </message>
    <message>
        <source>The request may already have run, or been rejected or recalled. Nothing runs during the alarm.</source>
        <translation>Die Anfrage kann schon ausgeführt, abgelehnt oder zurückgerufen worden sein. Während des Alarms wird nichts ausgeführt.</translation>
    </message>
    <message>
        <source>Assigned to you.</source>
        <translation>Ihnen zugewiesen.</translation>
    </message>
    <message>
        <source>You follow this up.</source>
        <translation>Sie kümmern sich darum.</translation>
    </message>
    <message>
        <source>Assigned to %1.</source>
        <translation>Zugewiesen an %1.</translation>
    </message>
    <message>
        <source>%1 follows this up.</source>
        <translation>%1 kümmert sich darum.</translation>
    </message>
    <message>
        <source>Someone who has signed may have to take their approval back. Or ask an administrator, or reject it so that the agent is told.</source>
        <translation>Vielleicht muss jemand seine Freigabe zurücknehmen. Oder fragen Sie die Administration, oder lehnen Sie ab, damit der Agent davon erfährt.</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Filed from</source>
        <translation>Eingereicht ab</translation>
    </message>
    <message>
        <source>%1, median</source>
        <translation>%1, Median</translation>
    </message>
    <message>
        <source>%1, 90th percentile</source>
        <translation>%1, 90. Perzentil</translation>
    </message>
    <message>
        <source>Time to decision</source>
        <translation>Zeit bis zur Entscheidung</translation>
    </message>
    <message>
        <source>From filing to the rejection or the last approval.</source>
        <translation>Vom Einreichen bis zur Ablehnung oder zur letzten Freigabe.</translation>
    </message>
    <message>
        <source>Waiting and reading</source>
        <translation>Warten und Lesen</translation>
    </message>
    <message>
        <source>Reading is the time that the deciding reviewers had the card open. The rest is waiting.</source>
        <translation>Lesen ist die Zeit, in der die Entscheidenden die Karte offen hatten. Der Rest ist Warten.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90. Perzentil</translation>
    </message>
    <message>
        <source>%1, waiting</source>
        <translation>%1, Warten</translation>
    </message>
    <message>
        <source>%1, reading</source>
        <translation>%1, Lesen</translation>
    </message>
    <message>
        <source>Edit rate</source>
        <translation>Änderungsquote</translation>
    </message>
    <message>
        <source>The share of the reviewed requests that a reviewer edited.</source>
        <translation>Von den Anfragen, die ein Mensch beurteilt hat, die geänderten.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Edited parameters</source>
        <translation>Geänderte Parameter</translation>
    </message>
    <message>
        <source>What agents get wrong most.</source>
        <translation>Was Agenten am häufigsten falsch machen.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Sent back</source>
        <translation>Zurückgeschickt</translation>
    </message>
    <message>
        <source>Requests that were rejected, or for which a reviewer asked for more evidence.</source>
        <translation>Anfragen, die abgelehnt wurden oder zu denen weitere Belege verlangt wurden.</translation>
    </message>
    <message>
        <source>Evidence requested</source>
        <translation>Belege angefordert</translation>
    </message>
    <message>
        <source>Approvals per task</source>
        <translation>Freigaben je Aufgabe</translation>
    </message>
    <message>
        <source>How often people were interrupted for each task that was completed.</source>
        <translation>Wie oft Menschen für jede erledigte Aufgabe unterbrochen wurden.</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Freigaben</translation>
    </message>
    <message>
        <source>Quick approvals</source>
        <translation>Schnelle Freigaben</translation>
    </message>
    <message>
        <source>Approvals after less than %1 of reading. A batch&apos;s time is shared among its rows.</source>
        <translation>Freigaben nach weniger als %1 Lesezeit. Die Zeit eines Stapels verteilt sich auf seine Zeilen.</translation>
    </message>
    <message>
        <source>Of all approvals</source>
        <translation>Von allen Freigaben</translation>
    </message>
    <message>
        <source>Run without a person</source>
        <translation>Ohne Mensch ausgeführt</translation>
    </message>
    <message>
        <source>The share of the actions that ran with no person&apos;s approval.</source>
        <translation>Von den ausgeführten Aktionen die, welche die Richtlinie von selbst durchließ.</translation>
    </message>
    <message>
        <source>Of all that ran</source>
        <translation>Von allen ausgeführten</translation>
    </message>
    <message>
        <source>Expired and failed</source>
        <translation>Abgelaufen und gescheitert</translation>
    </message>
    <message>
        <source>Requests that no one decided in time, that failed, or whose outcome is still unknown.</source>
        <translation>Anfragen, die niemand rechtzeitig entschied, die scheiterten oder deren Ausgang noch unbekannt ist.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>How often each check failed, and how often people approved in spite of it. If people often override a check, correct it.</source>
        <translation>Wie oft jede Prüfung nicht bestanden wurde, und wie oft trotzdem freigegeben wurde. Korrigieren Sie eine Prüfung, die oft übergangen wird.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>a check</comment>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Can be recalled for %1</source>
        <translation>%1 lang widerrufbar</translation>
    </message>
    <message>
        <source>Can be recalled until it starts</source>
        <translation>Bis zum Start widerrufbar</translation>
    </message>
    <message>
        <source>Nothing is signed for content that does not match its digest.</source>
        <translation>Inhalt, der nicht zu seinem Hashwert passt, wird nie signiert.</translation>
    </message>
    <message>
        <source>Deciding needs a connection to the server. Decisions are never queued.</source>
        <translation>Entscheiden geht nur mit Verbindung zum Server. Entscheidungen werden nie vorgemerkt.</translation>
    </message>
    <message>
        <source>Approval waits for the agent&apos;s new version.</source>
        <translation>Die Freigabe wartet auf die neue Version des Agenten.</translation>
    </message>
    <message>
        <source>The time to approve it has passed.</source>
        <translation>Die Frist zur Freigabe ist abgelaufen.</translation>
    </message>
    <message>
        <source>Some evidence is too old for an approval. Request more evidence.</source>
        <translation>Manche Belege sind für eine Freigabe zu alt. Fordern Sie neue an.</translation>
    </message>
    <message>
        <source>Keyturn&apos;s dry run failed, so it cannot be approved as it is.</source>
        <translation>Der Probelauf von Keyturn ist fehlgeschlagen. So lässt sie sich nicht freigeben.</translation>
    </message>
    <message>
        <source>Also open with: %1.</source>
        <translation>Auch geöffnet bei: %1.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>%1 freigeben</translation>
    </message>
    <message>
        <source>No one has signed yet. It needs two people, one of them %1.</source>
        <translation>Noch hat niemand signiert. Nötig sind zwei Personen, eine davon %1.</translation>
    </message>
    <message>
        <source>No one has signed yet. It needs two different people.</source>
        <translation>Noch hat niemand signiert. Nötig sind zwei verschiedene Personen.</translation>
    </message>
    <message>
        <source>%1 signed this version.</source>
        <translation>%1 hat diese Version signiert.</translation>
    </message>
    <message>
        <source>Still needed: %1.</source>
        <translation>Es fehlt noch: %1.</translation>
    </message>
    <message>
        <source>Still needed: one more person.</source>
        <translation>Es fehlt noch eine weitere Person.</translation>
    </message>
    <message>
        <source>You proposed this, so another administrator must approve it.</source>
        <translation>Sie haben dies vorgeschlagen; freigeben muss es eine andere Person der Verwaltung.</translation>
    </message>
    <message>
        <source>Update Keyturn to decide this request.</source>
        <translation>Aktualisieren Sie Keyturn, um diese Anfrage zu entscheiden.</translation>
    </message>
    <message>
        <source>Some of them do not wait for a decision. Select only those that do.</source>
        <translation>Nicht alle warten auf eine Entscheidung.</translation>
    </message>
    <message>
        <source>Approve anyway…</source>
        <translation>Trotzdem freigeben…</translation>
    </message>
    <message>
        <source>It is on hold.</source>
        <translation>Sie ist zurückgestellt.</translation>
    </message>
</context>
<context>
    <name>Copying</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>DiffWords</name>
    <message>
        <source>Renamed from %1</source>
        <translation>Umbenannt, vorher %1</translation>
    </message>
    <message>
        <source>Copied from %1</source>
        <translation>Kopiert von %1</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Modus %1</translation>
    </message>
    <message>
        <source>Mode changes from %1 to %2</source>
        <translation>Der Modus ändert sich von %1 zu %2</translation>
    </message>
    <message>
        <source>Binary content changes, and cannot be shown</source>
        <translation>Binärer Inhalt ändert sich und lässt sich nicht zeigen</translation>
    </message>
    <message>
        <source>Line endings change from %1 to %2</source>
        <translation>Die Zeilenenden ändern sich von %1 zu %2</translation>
    </message>
    <message>
        <source>no newline at the end</source>
        <translation>kein Zeilenumbruch am Ende</translation>
    </message>
    <message>
        <source>Newly created</source>
        <translation>Neu angelegt</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
</context>
<context>
    <name>ExportForm</name>
    <message>
        <source>Period report, for a spreadsheet</source>
        <translation>Periodenbericht, für eine Tabellenkalkulation</translation>
    </message>
    <message>
        <source>Decision dataset, for tuning triage</source>
        <translation>Entscheidungsdatensatz, zum Abstimmen der Vorsortierung</translation>
    </message>
    <message>
        <source>The whole audit log, with its signed checkpoint</source>
        <translation>Das ganze Prüfprotokoll mit signiertem Prüfpunkt</translation>
    </message>
    <message>
        <source>The server&apos;s public keys, for checking logs and receipts</source>
        <translation>Die öffentlichen Schlüssel des Servers, für Protokolle und Nachweise</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Include agents&apos; free text, which may quote customers</source>
        <translation>Freitext der Agenten einschließen; er kann Kunden zitieren</translation>
    </message>
</context>
<context>
    <name>FidoJob</name>
    <message>
        <source>No security key is plugged in.</source>
        <translation>Es ist kein Sicherheitsschlüssel angeschlossen.</translation>
    </message>
    <message>
        <source>The security key cannot be opened. Another program may be using it, or you may lack the permission.</source>
        <translation>Der Sicherheitsschlüssel lässt sich nicht öffnen. Vielleicht nutzt ihn ein anderes Programm, oder Ihnen fehlt die Berechtigung.</translation>
    </message>
    <message>
        <source>This key knows only U2F, and cannot check a PIN. Use a FIDO2 key.</source>
        <translation>Dieser Schlüssel kennt nur U2F und kann keine PIN prüfen. Verwenden Sie einen FIDO2-Schlüssel.</translation>
    </message>
    <message>
        <source>Several security keys are plugged in. Leave only the one that you mean.</source>
        <translation>Es sind mehrere Sicherheitsschlüssel angeschlossen. Lassen Sie nur den gewünschten stecken.</translation>
    </message>
    <message>
        <source>The PIN is wrong.</source>
        <translation>Die PIN ist falsch.</translation>
    </message>
    <message numerus="yes">
        <source>The key allows %Ln more attempt(s).</source>
        <translation>
            <numerusform>Der Schlüssel erlaubt noch %Ln Versuch.</numerusform>
            <numerusform>Der Schlüssel erlaubt noch %Ln Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the key&apos;s PIN.</source>
        <translation>Geben Sie die PIN des Schlüssels ein.</translation>
    </message>
    <message>
        <source>This key has no PIN. Set one with its maker&apos;s program, or in your browser&apos;s settings.</source>
        <translation>Dieser Schlüssel hat keine PIN. Legen Sie eine mit dem Programm des Herstellers oder in den Einstellungen Ihres Browsers fest.</translation>
    </message>
    <message>
        <source>The PIN was wrong three times. Unplug the key and plug it in again.</source>
        <translation>Die PIN war dreimal falsch. Ziehen Sie den Schlüssel ab und stecken Sie ihn wieder ein.</translation>
    </message>
    <message>
        <source>The key is locked after too many wrong PINs. Use another key, or ask an administrator to revoke this one.</source>
        <translation>Der Schlüssel ist nach zu vielen falschen PINs gesperrt. Verwenden Sie einen anderen, oder lassen Sie diesen von der Administration widerrufen.</translation>
    </message>
    <message>
        <source>The key did not recognise the fingerprint. Type its PIN.</source>
        <translation>Der Schlüssel hat den Fingerabdruck nicht erkannt. Geben Sie seine PIN ein.</translation>
    </message>
    <message>
        <source>The security key that is plugged in does not belong to this account.</source>
        <translation>Der angeschlossene Sicherheitsschlüssel gehört nicht zu diesem Konto.</translation>
    </message>
    <message>
        <source>You have added this key already. Plug in the new one.</source>
        <translation>Diesen Schlüssel haben Sie schon hinzugefügt. Schließen Sie den neuen an.</translation>
    </message>
    <message>
        <source>The key was not touched in time.</source>
        <translation>Der Schlüssel wurde nicht rechtzeitig berührt.</translation>
    </message>
    <message>
        <source>The key&apos;s prompt was cancelled, or the key was not touched in time.</source>
        <translation>Die Abfrage des Schlüssels wurde abgebrochen, oder er wurde nicht rechtzeitig berührt.</translation>
    </message>
    <message>
        <source>The security key was unplugged, or has stopped answering.</source>
        <translation>Der Sicherheitsschlüssel wurde abgezogen oder antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The security key failed: %1</source>
        <translation>Fehler des Sicherheitsschlüssels: %1</translation>
    </message>
    <message>
        <source>This Windows cannot use security keys. They need Windows 10, version 1903, or later.</source>
        <translation>Dieses Windows kann keine Sicherheitsschlüssel verwenden. Sie brauchen Windows 10, Version 1903, oder neuer.</translation>
    </message>
    <message>
        <source>No security key of this account was found.</source>
        <translation>Es wurde kein Sicherheitsschlüssel dieses Kontos gefunden.</translation>
    </message>
    <message>
        <source>Windows could not use the key. It may have waited too long, or you may have added this key already.</source>
        <translation>Windows konnte den Schlüssel nicht verwenden. Vielleicht hat es zu lange gewartet, oder Sie haben diesen Schlüssel schon hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message numerus="yes">
        <source>%Ln more at the end of the card.</source>
        <translation>
            <numerusform>%Ln weitere am Ende der Karte.</numerusform>
            <numerusform>%Ln weitere am Ende der Karte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%1 in all on this target</source>
        <translation>Insgesamt %1 auf diesem Ziel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The check “%1” failed.</source>
        <translation>Die Prüfung „%1“ ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The quote is not in %1.</source>
        <translation>Das Zitat steht nicht in %1.</translation>
    </message>
    <message>
        <source>There is no such source: %1.</source>
        <translation>Diese Quelle gibt es nicht: %1.</translation>
    </message>
    <message>
        <source>It repeats another request.</source>
        <translation>Sie wiederholt eine andere Anfrage.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>an %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>not yours to see</source>
        <translation>für Sie nicht einsehbar</translation>
    </message>
    <message>
        <source>filed %1</source>
        <translation>eingereicht %1</translation>
    </message>
    <message>
        <source>of the tool %1</source>
        <translation>vom Werkzeug %1</translation>
    </message>
    <message>
        <source>The other request%1: %2.</source>
        <translation>Die andere Anfrage%1: %2.</translation>
    </message>
    <message>
        <source>This goes to %1. The other request went to %2%3: %4.</source>
        <translation>Diese geht an %1. Die andere Anfrage ging an %2%3: %4.</translation>
    </message>
    <message>
        <source>Together: at least %1.</source>
        <translation>Zusammen: mindestens %1.</translation>
    </message>
    <message>
        <source>Together: %1.</source>
        <translation>Zusammen: %1.</translation>
    </message>
    <message>
        <source>Payee or account changed</source>
        <translation>Empfänger oder Konto geändert</translation>
    </message>
    <message>
        <source>Look-alike letters</source>
        <translation>Täuschende Zeichen</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>a check</comment>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>The quote is not in its source</source>
        <translation>Das Zitat steht nicht in der Quelle</translation>
    </message>
    <message>
        <source>Source not found</source>
        <translation>Quelle nicht gefunden</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikat</translation>
    </message>
    <message>
        <source>Rejected or recalled before</source>
        <translation>Schon einmal abgelehnt</translation>
    </message>
    <message>
        <source>Dry run failed</source>
        <translation>Probelauf gescheitert</translation>
    </message>
    <message>
        <source>Evidence too old</source>
        <translation>Belege zu alt</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Evidence not fetched</source>
        <translation>Beleg nicht abgerufen</translation>
    </message>
    <message>
        <source>Filed again after an edit</source>
        <translation>Nach Änderung erneut eingereicht</translation>
    </message>
    <message>
        <source>Split amount</source>
        <translation>Gestückelter Betrag</translation>
    </message>
    <message>
        <source>Related request</source>
        <translation>Verwandte Anfrage</translation>
    </message>
    <message>
        <source>The records changed</source>
        <translation>Die Daten haben sich geändert</translation>
    </message>
    <message>
        <source>Changed by the agent</source>
        <translation>Vom Agenten geändert</translation>
    </message>
    <message>
        <source>Dry run missing</source>
        <translation>Probelauf fehlt noch</translation>
    </message>
    <message>
        <source>New payee</source>
        <translation>Neuer Empfänger</translation>
    </message>
    <message>
        <source>Missing evidence</source>
        <translation>Fehlende Belege</translation>
    </message>
    <message>
        <source>Stale evidence</source>
        <translation>Veraltete Belege</translation>
    </message>
    <message>
        <source>Not the first on its target</source>
        <translation>Nicht die erste zum Ziel</translation>
    </message>
    <message>
        <source>Past a bound</source>
        <translation>Über einer Grenze</translation>
    </message>
    <message>
        <source>No dry run</source>
        <translation>Kein Probelauf</translation>
    </message>
    <message>
        <source>Keyturn read %1, and did not find what the agent quotes.</source>
        <translation>Keyturn hat %1 gelesen und das Zitat des Agenten nicht gefunden.</translation>
    </message>
    <message>
        <source>Keyturn looked for %1, and there is no such source.</source>
        <translation>Keyturn hat %1 gesucht, aber diese Quelle gibt es nicht.</translation>
    </message>
    <message>
        <source>Keyturn could not read %1, so it cannot confirm what the agent says.</source>
        <translation>Keyturn konnte %1 nicht lesen. Dafür steht nur das Wort des Agenten.</translation>
    </message>
    <message>
        <source>The agent says that its dry run failed.</source>
        <translation>Der Agent sagt, sein Probelauf sei gescheitert.</translation>
    </message>
    <message>
        <source>This version has the new dry run. Earlier approvals no longer count.</source>
        <translation>Diese Version hat den neuen Probelauf. Frühere Freigaben zählen nicht mehr.</translation>
    </message>
    <message>
        <source>Nothing runs until people have approved a card that has Keyturn&apos;s own dry run.</source>
        <translation>Nichts läuft, bevor eine Karte mit Keyturns eigenem Probelauf freigegeben ist.</translation>
    </message>
    <message>
        <source>No tool of this kind has paid %1 before.</source>
        <translation>Kein Werkzeug dieser Art hat je an %1 gezahlt.</translation>
    </message>
    <message>
        <source>That includes what is open or has run there. Bounds and limits apply to this sum.</source>
        <translation>Das umfasst, was dort offen oder gelaufen ist. Grenzwerte und Limits gelten für diese Summe.</translation>
    </message>
    <message>
        <source>No dry run shows what this will change.</source>
        <translation>Niemand hat ausprobiert, was sich dadurch ändert.</translation>
    </message>
    <message>
        <source>%1, %2 old</source>
        <translation>%1, %2 alt</translation>
    </message>
    <message>
        <source>%1 mixes alphabets or hides characters, and may not be who it seems.</source>
        <translation>%1 mischt Alphabete oder verbirgt Zeichen und ist womöglich nicht, wonach es aussieht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more: %1</source>
        <translation>
            <numerusform>%Ln weiterer: %1</numerusform>
            <numerusform>%Ln weitere: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This goes to %1. The other request named no account%2: %3.</source>
        <translation>Diese geht an %1. Die andere Anfrage nannte kein Konto%2: %3.</translation>
    </message>
    <message>
        <source>May have been decided already</source>
        <translation>Vielleicht schon entschieden</translation>
    </message>
    <message>
        <source>The server&apos;s data was restored. If someone had rejected, recalled or withdrawn this request, that is lost.</source>
        <translation>Die Daten des Servers wurden wiederhergestellt. Falls jemand diese Anfrage abgelehnt, zurückgerufen oder zurückgezogen hatte, ist das verloren.</translation>
    </message>
    <message>
        <source>The diff does not show everything</source>
        <translation>Der Vergleich zeigt nicht alles</translation>
    </message>
    <message>
        <source>This is based on what the gateway saw.</source>
        <translation>Nach dem, was das Gateway gesehen hat.</translation>
    </message>
    <message>
        <source>Put on hold before</source>
        <translation>Schon einmal angehalten</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Copy a value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>Next change in a diff</source>
        <translation>Nächste Änderung im Vergleich</translation>
    </message>
    <message>
        <source>Previous change in a diff</source>
        <translation>Vorige Änderung im Vergleich</translation>
    </message>
    <message>
        <source>Deciding</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Navigieren</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Shortcuts that decide are off in text fields. Enter and Space never approve.</source>
        <translation>In Textfeldern sind entscheidende Kürzel aus. Eingabe- und Leertaste geben nie frei.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Read what AI agents propose, and approve, edit or reject it.</source>
        <translation>Lesen, was KI-Agenten vorschlagen, und es freigeben, ändern oder ablehnen.</translation>
    </message>
    <message>
        <source>MIT licence. Built with Qt %1, under the LGPL.</source>
        <translation>MIT-Lizenz. Erstellt mit Qt %1 unter der LGPL.</translation>
    </message>
    <message>
        <source>About Keyturn</source>
        <translation>Über Keyturn</translation>
    </message>
    <message>
        <source>Select several, to reject them</source>
        <translation>Mehrere zum Ablehnen auswählen</translation>
    </message>
    <message>
        <source>Colleagues</source>
        <translation>Kollegen</translation>
    </message>
</context>
<context>
    <name>NoteForm</name>
    <message>
        <source>It happened, as approved</source>
        <translation>Es ist wie freigegeben geschehen</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>Es ist nicht geschehen</translation>
    </message>
    <message>
        <source>What evidence do you need? Separate names with commas.</source>
        <translation>Was soll der Agent liefern? Trennen Sie Namen mit Kommas.</translation>
    </message>
    <message>
        <source>A note is limited to 2,000 characters.</source>
        <translation>Eine Notiz hat höchstens 2.000 Zeichen.</translation>
    </message>
</context>
<context>
    <name>QueueWords</name>
    <message>
        <source>Inbox</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Second approval</source>
        <translation>Zweitfreigabe</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>Zu klären</translation>
    </message>
    <message>
        <source>Ran automatically</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Requests that you can decide appear here as agents file them.</source>
        <translation>Hier erscheinen Anfragen, über die Sie entscheiden können, sobald Agenten sie einreichen.</translation>
    </message>
    <message>
        <source>Requests that a colleague has signed, and that need you too, appear here.</source>
        <translation>Hier erscheinen Anfragen, die jemand signiert hat und die auch Sie brauchen.</translation>
    </message>
    <message>
        <source>Requests that wait for an agent, a colleague or their turn to run appear here.</source>
        <translation>Hier erscheinen Anfragen, die auf einen Agenten, auf Kollegen oder auf ihre Ausführung warten.</translation>
    </message>
    <message>
        <source>Failed, expired and unknown outcomes stay here until someone acknowledges them.</source>
        <translation>Fehlgeschlagene, abgelaufene und unklare Anfragen bleiben hier, bis jemand sie quittiert.</translation>
    </message>
    <message>
        <source>Actions that policy lets run without a person appear here.</source>
        <translation>Hier erscheinen Aktionen, die laut Richtlinie ohne einen Menschen laufen.</translation>
    </message>
    <message>
        <source>Every request that you may see appears here, however old.</source>
        <translation>Hier erscheint jede Anfrage, die Sie sehen dürfen, wie alt sie auch ist.</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Erwähnungen</translation>
    </message>
    <message>
        <source>When a colleague writes @ and your name, the request stays here until you answer.</source>
        <translation>Schreibt jemand @ und Ihren Namen, bleibt die Anfrage hier, bis Sie antworten.</translation>
    </message>
</context>
<context>
    <name>ReceiptFile</name>
    <message>
        <source>(The JSON receipt has the rest.)</source>
        <translation>(Der Rest steht im JSON-Nachweis.)</translation>
    </message>
    <message>
        <source>No receipt was saved.</source>
        <translation>Es wurde kein Nachweis gespeichert.</translation>
    </message>
    <message>
        <source>The receipt is checked and saved.</source>
        <translation>Der Nachweis ist geprüft und gespeichert.</translation>
    </message>
    <message>
        <source>Keyturn receipt</source>
        <translation>Keyturn-Nachweis</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Ausgestellt</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Prüfprotokoll</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Prüfpunkt</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Beweis</translation>
    </message>
    <message>
        <source>This page is for reading. The JSON receipt is the proof, and keyturn-cli verify checks it.</source>
        <translation>Diese Seite dient dem Lesen. Der Beweis ist der JSON-Nachweis, den keyturn-cli verify prüft.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Prüfsumme</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>On behalf of</source>
        <translation>Im Auftrag von</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Erased, as the retention policy says.</source>
        <translation>Gemäß Aufbewahrungsregel gelöscht.</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Agent&apos;s reason</source>
        <translation>Grund laut Agent</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Missing evidence</source>
        <translation>Fehlende Belege</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Past a bound</source>
        <translation>Über einer Grenze</translation>
    </message>
    <message>
        <source>Reversible</source>
        <translation>Umkehrbar</translation>
    </message>
    <message>
        <source>Rollback</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Roles then</source>
        <translation>Damalige Rollen</translation>
    </message>
    <message>
        <source>Limit then</source>
        <translation>Damaliges Limit</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Signed in with</source>
        <translation>Angemeldet mit</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Ausgeführt von</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln Versuch</numerusform>
            <numerusform>%Ln Versuche</numerusform>
        </translation>
    </message>
    <message>
        <source>Second read</source>
        <translation>Gegenprüfung</translation>
    </message>
    <message>
        <source>with fresh credentials</source>
        <translation>nach erneuter Anmeldung</translation>
    </message>
    <message>
        <source>Update Keyturn to read it.</source>
        <translation>Aktualisieren Sie Keyturn, um sie zu lesen.</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Prüfung: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Fakten</translation>
    </message>
    <message>
        <source>Read by Keyturn, %1</source>
        <translation>Von Keyturn gelesen, %1</translation>
    </message>
    <message>
        <source>In spite of</source>
        <translation>Trotz</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Gezahlt</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Freigegeben von</translation>
    </message>
    <message>
        <source>Policy, with no person</source>
        <translation>Richtlinie, ohne eine Person</translation>
    </message>
    <message>
        <source>Keyturn account</source>
        <translation>Keyturn-Konto</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Vertretung</translation>
    </message>
    <message>
        <source>From %1 until %2</source>
        <translation>Vom %1 bis %2</translation>
    </message>
    <message>
        <source>Confirmed by</source>
        <translation>Bestätigt von</translation>
    </message>
    <message>
        <source>Security key</source>
        <translation>Sicherheitsschlüssel</translation>
    </message>
</context>
<context>
    <name>RequestRow</name>
    <message>
        <source>Digest mismatch</source>
        <translation>Hashwert falsch</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>%1 has it open</source>
        <translation>Offen bei %1</translation>
    </message>
    <message>
        <source>Can be undone</source>
        <translation>Rücknehmbar</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>New evidence</source>
        <translation>Neue Belege</translation>
    </message>
    <message>
        <source>%1 signed</source>
        <translation>%1 hat signiert</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln mehr</numerusform>
            <numerusform>und %Ln mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Bei Ihnen</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>Überfällig</translation>
    </message>
</context>
<context>
    <name>RequestWords</name>
    <message>
        <source>Damaged request</source>
        <translation>Beschädigte Anfrage</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %Ln record(s)</source>
        <translation>
            <numerusform>%1 für %Ln Datensatz</numerusform>
            <numerusform>%1 für %Ln Datensätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2, %Ln record(s)</source>
        <translation>
            <numerusform>%1 für %2, %Ln Datensatz</numerusform>
            <numerusform>%1 für %2, %Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Runs, then notifies</source>
        <translation>Läuft, dann Hinweis</translation>
    </message>
    <message>
        <source>One approver</source>
        <translation>Eine Freigabe</translation>
    </message>
    <message>
        <source>Two approvers</source>
        <translation>Zwei Freigaben</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Verweigert</translation>
    </message>
    <message>
        <source>the agent&apos;s rolling total is used up</source>
        <translation>das laufende Kontingent des Agenten ist aufgebraucht</translation>
    </message>
    <message>
        <source>there is a related request</source>
        <translation>es gibt eine verwandte Anfrage</translation>
    </message>
    <message>
        <source>Keyturn has no clean dry run</source>
        <translation>Keyturn hat keinen sauberen Probelauf</translation>
    </message>
    <message>
        <source>evidence is missing or stale</source>
        <translation>Belege fehlen oder sind veraltet</translation>
    </message>
    <message>
        <source>the agent&apos;s confidence is low</source>
        <translation>der Agent ist sich wenig sicher</translation>
    </message>
    <message>
        <source>it cannot be reversed</source>
        <translation>es ist unumkehrbar</translation>
    </message>
    <message>
        <source>it concerns credentials</source>
        <translation>es betrifft Zugangsdaten</translation>
    </message>
    <message>
        <source>the requester must approve</source>
        <translation>die beauftragende Person muss freigeben</translation>
    </message>
    <message>
        <source>an edit raised the total</source>
        <translation>eine Änderung hat die Summe erhöht</translation>
    </message>
    <message>
        <source>an edit added a target</source>
        <translation>eine Änderung hat ein Ziel ergänzt</translation>
    </message>
    <message>
        <source>an edit changed the payee</source>
        <translation>der Empfänger wurde geändert</translation>
    </message>
    <message>
        <source>an edit changed the currency</source>
        <translation>die Währung wurde geändert</translation>
    </message>
    <message>
        <source>a new version goes to a person</source>
        <translation>eine neue Version geht an einen Menschen</translation>
    </message>
    <message>
        <source>an undo goes to a person</source>
        <translation>eine Rücknahme geht an einen Menschen</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Needs evidence</source>
        <translation>Braucht Belege</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Wird geprüft</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Unklarer Ausgang</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>It waits for another request on the same target to finish.</source>
        <translation>Sie wartet, bis eine andere Anfrage zum selben Ziel fertig ist.</translation>
    </message>
    <message>
        <source>It waits, because the connector does not answer.</source>
        <translation>Sie wartet, weil der Konnektor nicht antwortet.</translation>
    </message>
    <message>
        <source>The tool says that it is pending.</source>
        <translation>Laut Werkzeug steht sie noch aus.</translation>
    </message>
    <message>
        <source>The tool did not answer.</source>
        <translation>Das Werkzeug hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>The second read did not find it.</source>
        <translation>Die Gegenprobe hat sie nicht gefunden.</translation>
    </message>
    <message>
        <source>The second read found something other than what was approved.</source>
        <translation>Die Gegenprobe fand etwas anderes als das Freigegebene.</translation>
    </message>
    <message>
        <source>The executor reported no outcome in time.</source>
        <translation>Der Executor hat nicht rechtzeitig ein Ergebnis gemeldet.</translation>
    </message>
    <message>
        <source>The executor could not tell.</source>
        <translation>Der Executor konnte es nicht sagen.</translation>
    </message>
    <message>
        <source>The tool declined it, and nothing happened.</source>
        <translation>Das Werkzeug hat sie abgewiesen, nichts ist geschehen.</translation>
    </message>
    <message>
        <source>The second read says that it failed.</source>
        <translation>Laut Gegenprobe ist sie fehlgeschlagen.</translation>
    </message>
    <message>
        <source>It went through at first, and a later read says that it failed.</source>
        <translation>Zunächst ging sie durch, laut einer späteren Gegenprobe ist sie fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The executor reported a failure.</source>
        <translation>Der Executor hat einen Fehlschlag gemeldet.</translation>
    </message>
    <message>
        <source>The records kept changing, and nothing ran.</source>
        <translation>Die Daten änderten sich immer wieder, nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Policy now refuses it, and nothing ran.</source>
        <translation>Die Richtlinie verweigert sie inzwischen, nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Its agent may no longer use this tool, and nothing ran.</source>
        <translation>Ihr Agent darf dieses Werkzeug nicht mehr nutzen, nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Its stored content no longer matches what was signed.</source>
        <translation>Ihr gespeicherter Inhalt stimmt nicht mehr mit dem signierten überein.</translation>
    </message>
    <message>
        <source>A reviewer looked it up.</source>
        <translation>Jemand hat nachgesehen.</translation>
    </message>
    <message>
        <source>No one decided in time, and nothing ran.</source>
        <translation>Niemand hat rechtzeitig entschieden, nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>It was approved but could not start in time, and nothing ran.</source>
        <translation>Sie war freigegeben, konnte aber nicht rechtzeitig starten. Nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>You can read this request, but none of your roles reviews its tool.</source>
        <translation>Sie können diese Anfrage lesen, aber keine Ihrer Rollen prüft ihr Werkzeug.</translation>
    </message>
    <message>
        <source>The total is above your approval limit.</source>
        <translation>Die Summe liegt über Ihrer Freigabegrenze.</translation>
    </message>
    <message>
        <source>You have signed, and one person counts once.</source>
        <translation>Sie haben signiert, und jede Person zählt einmal.</translation>
    </message>
    <message>
        <source>Only someone with the role %1 can give the remaining approval.</source>
        <translation>Die fehlende Freigabe kann nur jemand mit der Rolle %1 geben.</translation>
    </message>
    <message>
        <source>Only the person the agent acts for can give the remaining approval.</source>
        <translation>Die fehlende Freigabe kann nur die Person geben, für die der Agent handelt.</translation>
    </message>
    <message>
        <source>Rejected or recalled before</source>
        <translation>Schon einmal abgelehnt</translation>
    </message>
    <message>
        <source>Payee changed</source>
        <translation>Empfänger geändert</translation>
    </message>
    <message>
        <source>Filed again after an edit</source>
        <translation>Nach Änderung erneut eingereicht</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplikat</translation>
    </message>
    <message>
        <source>Split amount</source>
        <translation>Gestückelter Betrag</translation>
    </message>
    <message>
        <source>Same target</source>
        <translation>Gleiches Ziel</translation>
    </message>
    <message>
        <source>Same payee</source>
        <translation>Gleicher Empfänger</translation>
    </message>
    <message>
        <source>Filed by %1</source>
        <translation>Eingereicht von %1</translation>
    </message>
    <message>
        <source>New version from %1</source>
        <translation>Neue Version von %1</translation>
    </message>
    <message>
        <source>Edited by %1</source>
        <translation>Geändert von %1</translation>
    </message>
    <message>
        <source>The records changed</source>
        <translation>Die Daten haben sich geändert</translation>
    </message>
    <message>
        <source>Policy became stricter</source>
        <translation>Die Richtlinie wurde strenger</translation>
    </message>
    <message>
        <source>An approver no longer has the authority</source>
        <translation>Eine freigebende Person ist nicht mehr befugt</translation>
    </message>
    <message>
        <source>There is a newer version. Read the card again.</source>
        <translation>Es gibt eine neuere Version. Lesen Sie die Karte erneut.</translation>
    </message>
    <message>
        <source>There is no such request, or it is not yours to see.</source>
        <translation>Diese Anfrage gibt es nicht, oder Sie dürfen sie nicht sehen.</translation>
    </message>
    <message>
        <source>The server is overloaded. Nothing was done; try again.</source>
        <translation>Der Server ist überlastet. Nichts ist geschehen; versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>Das Passwort ist falsch.</translation>
    </message>
    <message>
        <source>After five failures, this account is paused for 15 minutes.</source>
        <translation>Nach fünf Fehlversuchen ist dieses Konto für 15 Minuten gesperrt.</translation>
    </message>
    <message>
        <source>an edit changed the account</source>
        <translation>das Konto wurde geändert</translation>
    </message>
    <message>
        <source>an edit added an entry to %1</source>
        <translation>%1 wurde um einen Eintrag ergänzt</translation>
    </message>
    <message>
        <source>an edit changed %1</source>
        <translation>%1 wurde geändert</translation>
    </message>
    <message>
        <source>The tool could not accept it yet. Nothing has run, and Keyturn tries again.</source>
        <translation>Das Werkzeug konnte es noch nicht annehmen. Nichts wurde ausgeführt, und Keyturn versucht es erneut.</translation>
    </message>
    <message>
        <source>Update Keyturn to see the cause.</source>
        <translation>Aktualisieren Sie Keyturn, um die Ursache zu sehen.</translation>
    </message>
    <message>
        <source>You cannot approve this. Update Keyturn to see why.</source>
        <translation>Sie können dies nicht freigeben. Aktualisieren Sie Keyturn, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Related request</source>
        <translation>Verwandte Anfrage</translation>
    </message>
    <message>
        <source>Keyturn now has its own dry run</source>
        <translation>Keyturn hat jetzt einen eigenen Probelauf</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>Neue Version</translation>
    </message>
    <message>
        <source>Payee or account changed</source>
        <translation>Empfänger oder Konto geändert</translation>
    </message>
    <message>
        <source>Account changed</source>
        <translation>Konto geändert</translation>
    </message>
    <message>
        <source>Update to decide</source>
        <translation>Zum Entscheiden aktualisieren</translation>
    </message>
    <message>
        <source>Update to read</source>
        <translation>Zum Lesen aktualisieren</translation>
    </message>
    <message>
        <source>Keyturn could not confirm the evidence</source>
        <translation>Keyturn konnte die Belege nicht bestätigen</translation>
    </message>
    <message>
        <source>the check “%1” failed</source>
        <translation>die Prüfung „%1“ ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>the check “%1” could not be made</source>
        <translation>die Prüfung „%1“ war nicht möglich</translation>
    </message>
    <message>
        <source>A check has another result</source>
        <translation>Eine Prüfung hat ein anderes Ergebnis</translation>
    </message>
    <message>
        <source>that is the rule for this tool</source>
        <translation>so lautet die Regel für dieses Werkzeug</translation>
    </message>
    <message>
        <source>it is within the ceiling of %1</source>
        <translation>es liegt innerhalb der Obergrenze von %1</translation>
    </message>
    <message>
        <source>it is within the ceiling</source>
        <translation>es liegt innerhalb der Obergrenze</translation>
    </message>
    <message>
        <source>it is above %1</source>
        <translation>es liegt über %1</translation>
    </message>
    <message>
        <source>it is outside the ceiling</source>
        <translation>es liegt außerhalb der Obergrenze</translation>
    </message>
    <message>
        <source>it is past the bound “%1”</source>
        <translation>der Grenzwert „%1“ ist überschritten</translation>
    </message>
    <message>
        <source>a rule applies that this version of Keyturn does not know</source>
        <translation>es gilt eine Regel, die diese Version von Keyturn nicht kennt</translation>
    </message>
    <message>
        <source>the previous version needed it</source>
        <translation>die vorige Version brauchte das auch</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1, denn %2</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Freigegeben von %1</translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation>Abgelehnt von %1</translation>
    </message>
    <message>
        <source>%1 asked for more evidence</source>
        <translation>%1 hat weitere Belege angefordert</translation>
    </message>
    <message>
        <source>%1 asked for %2</source>
        <translation>%1 hat %2 angefordert</translation>
    </message>
    <message>
        <source>Recalled by %1</source>
        <translation>Widerrufen von %1</translation>
    </message>
    <message>
        <source>%1 took their approval back</source>
        <translation>%1 hat die Freigabe zurückgenommen</translation>
    </message>
    <message>
        <source>Decided by %1</source>
        <translation>Entschieden von %1</translation>
    </message>
    <message>
        <source>%1 found that it happened</source>
        <translation>%1 hat festgestellt, dass es geschehen ist</translation>
    </message>
    <message>
        <source>%1 found that it did not happen</source>
        <translation>%1 hat festgestellt, dass es nicht geschehen ist</translation>
    </message>
    <message>
        <source>%1, as always for this tool</source>
        <translation>%1, wie immer bei diesem Werkzeug</translation>
    </message>
    <message>
        <source>The server&apos;s data was restored, so it needs approval again</source>
        <translation>Die Daten des Servers wurden wiederhergestellt, daher ist eine neue Freigabe nötig</translation>
    </message>
    <message>
        <source>the server&apos;s data was restored, so check that this has not run before</source>
        <translation>die Daten des Servers wurden wiederhergestellt; prüfen Sie, ob dies nicht schon ausgeführt wurde</translation>
    </message>
    <message>
        <source>The server&apos;s data was restored, and it may have run in the time that was lost.</source>
        <translation>Die Daten des Servers wurden wiederhergestellt, und sie kann in der verlorenen Zeit ausgeführt worden sein.</translation>
    </message>
    <message>
        <source>the step “%1” applies</source>
        <translation>der Schritt „%1“ gilt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln approver(s), by the steps for this request</source>
        <translation>
            <numerusform>%Ln Freigabe, nach den Schritten für diese Anfrage</numerusform>
            <numerusform>%Ln Freigaben, nach den Schritten für diese Anfrage</numerusform>
        </translation>
    </message>
    <message>
        <source>It waits, because it is frozen.</source>
        <translation>Sie wartet, weil sie angehalten ist.</translation>
    </message>
    <message>
        <source>It waits, because it is on hold.</source>
        <translation>Sie wartet, weil sie zurückgestellt ist.</translation>
    </message>
    <message>
        <source>The agent acts for you, or for the person you stand in for. A colleague must edit or approve this.</source>
        <translation>Der Agent handelt für Sie oder für die Person, die Sie vertreten. Jemand anderes muss dies ändern oder freigeben.</translation>
    </message>
    <message>
        <source>You can read it and comment. None of its steps needs your role.</source>
        <translation>Sie können sie lesen und kommentieren. Keiner ihrer Schritte ist Ihrer.</translation>
    </message>
    <message>
        <source>Another role must sign the current step.</source>
        <translation>Der offene Schritt ist nicht Ihrer.</translation>
    </message>
    <message>
        <source>A later step needs you, so a colleague signs first.</source>
        <translation>Ein späterer Schritt braucht Sie, daher signiert zuerst jemand anderes.</translation>
    </message>
    <message>
        <source>You and the other signer are vouched for by the same administrator, and nobody else. A second administrator must confirm that account.</source>
        <translation>Für Sie und die andere unterzeichnende Person bürgt nur ein Administrator. Ein zweiter muss das Konto bestätigen.</translation>
    </message>
    <message>
        <source>Put on hold before</source>
        <translation>Schon einmal angehalten</translation>
    </message>
    <message>
        <source>The code is wrong, or was used already.</source>
        <translation>Der Code ist falsch oder wurde schon verwendet.</translation>
    </message>
    <message>
        <source>The password or the code is wrong.</source>
        <translation>Das Passwort oder der Code ist falsch.</translation>
    </message>
    <message>
        <source>An administrator must confirm your account before you can approve this.</source>
        <translation>Die Administration muss Ihr Konto bestätigen, bevor Sie dies freigeben können.</translation>
    </message>
</context>
<context>
    <name>RuleTables</name>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who approves</source>
        <translation>Wer freigibt</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Approves up to</source>
        <translation>Gibt frei bis</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>Vertretungen</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Ohne Limit</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>No one</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Above %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Im Regelfall</translation>
    </message>
    <message>
        <source>Clean, and within its ceiling</source>
        <translation>Ohne Befund und unter der Obergrenze</translation>
    </message>
    <message>
        <source>Clean, and at most %1</source>
        <translation>Ohne Befund und höchstens %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The check “%1” fails</source>
        <translation>Die Prüfung „%1“ schlägt fehl</translation>
    </message>
    <message>
        <source>Always, since it cannot be reversed</source>
        <translation>Immer, da es nicht umkehrbar ist</translation>
    </message>
    <message>
        <source>Whenever it needs two people</source>
        <translation>Immer wenn zwei nötig sind</translation>
    </message>
    <message>
        <source>Step “%1”: %2</source>
        <translation>Schritt „%1“: %2</translation>
    </message>
    <message>
        <source>Update Keyturn to see this rule</source>
        <translation>Aktualisieren Sie Keyturn, um diese Regel zu sehen</translation>
    </message>
    <message>
        <source>The approver gives fresh credentials</source>
        <translation>Wer freigibt, weist sich erneut aus</translation>
    </message>
    <message>
        <source>One of them is %1</source>
        <translation>Eine der Personen ist %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1</source>
        <translation>
            <numerusform>%Ln aus %1</numerusform>
            <numerusform>%Ln aus %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; after %2 also %3</source>
        <translation>%1; nach %2 auch %3</translation>
    </message>
    <message>
        <source>%1, by the steps</source>
        <translation>%1, nach den Schritten</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>Whenever it needs fresh credentials</source>
        <translation>Wenn eine erneute Anmeldung nötig ist</translation>
    </message>
    <message>
        <source>The approver uses a security key</source>
        <translation>Freigabe mit Sicherheitsschlüssel</translation>
    </message>
</context>
<context>
    <name>Sections</name>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>A change waits for a second administrator. Revoking takes effect at once.</source>
        <translation>Eine Änderung wartet auf eine zweite Person der Verwaltung. Ein Entzug wirkt sofort.</translation>
    </message>
    <message>
        <source>A second administrator approves a new policy. They see what it changes, and a backtest.</source>
        <translation>Eine zweite Person der Verwaltung gibt eine neue Richtlinie frei und sieht dabei die Unterschiede und eine Erprobung.</translation>
    </message>
    <message>
        <source>Changes from the server&apos;s command line had no second administrator, and are marked.</source>
        <translation>Änderungen über die Befehlszeile des Servers hatten keine zweite Person und sind markiert.</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>First sign-in</source>
        <translation>Erste Anmeldung</translation>
    </message>
    <message>
        <source>Last sign-in</source>
        <translation>Letzte Anmeldung</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Entzogen</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Acts for</source>
        <translation>Handelt für</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Ausgeführt von</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>No token yet</source>
        <translation>Noch kein Token</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Password and code</source>
        <translation>Passwort und Code</translation>
    </message>
    <message>
        <source>Single sign-on</source>
        <translation>Single Sign-on</translation>
    </message>
    <message>
        <source>Account added</source>
        <translation>Konto angelegt</translation>
    </message>
    <message>
        <source>Account changed</source>
        <translation>Konto geändert</translation>
    </message>
    <message>
        <source>Account revoked</source>
        <translation>Konto entzogen</translation>
    </message>
    <message>
        <source>Device revoked</source>
        <translation>Gerät entzogen</translation>
    </message>
    <message>
        <source>Credentials reset</source>
        <translation>Zugangsdaten zurückgesetzt</translation>
    </message>
    <message>
        <source>Invitation or token made</source>
        <translation>Einladung oder Token erstellt</translation>
    </message>
    <message>
        <source>Invitation accepted</source>
        <translation>Einladung angenommen</translation>
    </message>
    <message>
        <source>Backup restored</source>
        <translation>Sicherung eingespielt</translation>
    </message>
    <message>
        <source>New policy</source>
        <translation>Neue Richtlinie</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Eingefroren</translation>
    </message>
    <message>
        <source>Freeze lifted</source>
        <translation>Einfrieren aufgehoben</translation>
    </message>
    <message>
        <source>New server keys</source>
        <translation>Neue Serverschlüssel</translation>
    </message>
    <message>
        <source>Break acknowledged</source>
        <translation>Bruch bestätigt</translation>
    </message>
    <message>
        <source>Not yet invited</source>
        <translation>Noch nicht eingeladen</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>Eingeladen</translation>
    </message>
    <message>
        <source>Alarm about the database</source>
        <translation>Alarm zur Datenbank</translation>
    </message>
    <message>
        <source>Who approves what</source>
        <translation>Wer gibt was frei</translation>
    </message>
    <message>
        <source>If several lines of a tool apply, the strictest one counts. Steps replace the usual roles, and are signed in this order.</source>
        <translation>Von den Zeilen eines Werkzeugs gilt die strengste, die zutrifft. Schritte werden in dieser Reihenfolge signiert und treten an die Stelle der üblichen Rollen.</translation>
    </message>
    <message>
        <source>Who holds each role, how much they may approve, and who may stand in for them.</source>
        <translation>Wer jede Rolle hat, wie viel sie freigeben darf und wer sie vertreten darf.</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Angezeigt als</translation>
    </message>
    <message>
        <source>Stand-in named</source>
        <translation>Vertretung benannt</translation>
    </message>
    <message>
        <source>Delegation ended</source>
        <translation>Vertretung beendet</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Revoking a device or a security key cancels its approvals that have not run. A revoked device is signed out.</source>
        <translation>Der Widerruf eines Geräts oder Sicherheitsschlüssels hebt dessen noch nicht ausgeführte Freigaben auf und meldet das Gerät ab.</translation>
    </message>
    <message>
        <source>Security key: %1</source>
        <translation>Sicherheitsschlüssel: %1</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Leser</translation>
    </message>
    <message>
        <source>not confirmed</source>
        <translation>nicht bestätigt</translation>
    </message>
    <message>
        <source>New device</source>
        <translation>Neues Gerät</translation>
    </message>
    <message>
        <source>Security key added</source>
        <translation>Sicherheitsschlüssel hinzugefügt</translation>
    </message>
    <message>
        <source>Security key removed</source>
        <translation>Sicherheitsschlüssel entfernt</translation>
    </message>
    <message>
        <source>Authenticator app added</source>
        <translation>Authenticator-App hinzugefügt</translation>
    </message>
    <message>
        <source>Account confirmed</source>
        <translation>Konto bestätigt</translation>
    </message>
    <message>
        <source>only %1 vouches for it</source>
        <translation>nur %1 bürgt dafür</translation>
    </message>
</context>
<context>
    <name>ServerWords</name>
    <message>
        <source>Expected at least %1 characters, not %2.</source>
        <translation>Mindestens %1 Zeichen erwartet, nicht %2.</translation>
    </message>
    <message>
        <source>The limit is %1 characters; this has %2.</source>
        <translation>Die Grenze liegt bei %1 Zeichen; dies hat %2.</translation>
    </message>
    <message>
        <source>Expected at least %1 entries, not %2.</source>
        <translation>Mindestens %1 Einträge erwartet, nicht %2.</translation>
    </message>
    <message>
        <source>The limit is %1 entries; this has %2.</source>
        <translation>Die Grenze liegt bei %1 Einträgen; dies hat %2.</translation>
    </message>
    <message>
        <source>Expected at least %1 fields, not %2.</source>
        <translation>Mindestens %1 Felder erwartet, nicht %2.</translation>
    </message>
    <message>
        <source>The limit is %1 fields; this has %2.</source>
        <translation>Die Grenze liegt bei %1 Feldern; dies hat %2.</translation>
    </message>
    <message>
        <source>This must not be empty.</source>
        <translation>Dies darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Expected at least %1.</source>
        <translation>Mindestens %1 erwartet.</translation>
    </message>
    <message>
        <source>Expected at most %1.</source>
        <translation>Höchstens %1 erwartet.</translation>
    </message>
    <message>
        <source>Expected more than %1.</source>
        <translation>Mehr als %1 erwartet.</translation>
    </message>
    <message>
        <source>Expected less than %1.</source>
        <translation>Weniger als %1 erwartet.</translation>
    </message>
    <message>
        <source>Expected a multiple of %1.</source>
        <translation>Ein Vielfaches von %1 erwartet.</translation>
    </message>
    <message>
        <source>A number with bounds is limited to 18 digits and 18 places.</source>
        <translation>Eine Zahl mit Grenzen darf höchstens 18 Ziffern und 18 Nachkommastellen haben.</translation>
    </message>
    <message>
        <source>Expected a date such as 2026-03-31.</source>
        <translation>Ein Datum wie 2026-03-31 erwartet.</translation>
    </message>
    <message>
        <source>Expected an RFC 3339 timestamp with an offset, such as 2026-03-31T09:30:00Z.</source>
        <translation>Ein Zeitpunkt mit Zeitzone erwartet, etwa 2026-03-31T09:30:00Z.</translation>
    </message>
    <message>
        <source>Expected an e-mail address.</source>
        <translation>Eine E-Mail-Adresse erwartet.</translation>
    </message>
    <message>
        <source>Expected an absolute URI.</source>
        <translation>Eine vollständige Adresse (URI) erwartet.</translation>
    </message>
    <message>
        <source>Expected a UUID.</source>
        <translation>Eine UUID erwartet.</translation>
    </message>
    <message>
        <source>Expected text that matches %1</source>
        <translation>Ein Text nach diesem Muster wird erwartet: %1</translation>
    </message>
    <message>
        <source>Expected a decimal such as &quot;1480.5&quot;, with a point and no grouping, and at most %1 digits before the point and %2 after it. Nothing is rounded.</source>
        <translation>Eine Zahl mit höchstens %1 Stellen vor und %2 nach dem Komma erwartet. Es wird nicht gerundet.</translation>
    </message>
    <message>
        <source>Expected one of %1.</source>
        <translation>Einer dieser Werte wird erwartet: %1.</translation>
    </message>
    <message>
        <source>No value is allowed here.</source>
        <translation>Hier ist kein Wert erlaubt.</translation>
    </message>
    <message>
        <source>The entries must all differ.</source>
        <translation>Die Einträge müssen alle verschieden sein.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 muss angegeben werden.</translation>
    </message>
    <message>
        <source>This field is unknown. The known ones are: %1.</source>
        <translation>Dieses Feld ist unbekannt. Bekannt sind: %1.</translation>
    </message>
    <message>
        <source>This name is not allowed.</source>
        <translation>Dieser Name ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>No entry is of the kind that this list must contain.</source>
        <translation>Kein Eintrag ist von der Art, die diese Liste enthalten muss.</translation>
    </message>
    <message>
        <source>This value is of a kind that the schema excludes.</source>
        <translation>Das Schema schließt einen solchen Wert aus.</translation>
    </message>
    <message>
        <source>This fits none of the allowed forms. %1</source>
        <translation>Dies passt zu keiner der erlaubten Formen. %1</translation>
    </message>
    <message>
        <source>This fits several of the allowed forms, and must fit exactly one.</source>
        <translation>Dies passt zu mehreren erlaubten Formen, muss aber zu genau einer passen.</translation>
    </message>
    <message>
        <source>The parameters give the %1 %2, but the connector&apos;s preview says %3.</source>
        <translation>Die Parameter nennen für %1 den Wert %2, die Vorschau des Konnektors aber %3.</translation>
    </message>
    <message>
        <source>Expected a current ISO 4217 currency code, such as USD.</source>
        <translation>Ein gültiger Währungscode nach ISO 4217 erwartet, etwa USD.</translation>
    </message>
    <message>
        <source>It is in %1, which is not this tool&apos;s fixed currency.</source>
        <translation>Es lautet auf %1, und das ist nicht die feste Währung dieses Werkzeugs.</translation>
    </message>
    <message>
        <source>The %1 cannot be blank, and the limit is %2 characters.</source>
        <translation>%1 darf nicht leer sein und höchstens %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>Expected a list of one or more records.</source>
        <translation>Eine Liste mit mindestens einem Datensatz erwartet.</translation>
    </message>
    <message>
        <source>A record&apos;s name cannot be blank, and the limit is 512 characters.</source>
        <translation>Der Name eines Datensatzes darf nicht leer sein und höchstens 512 Zeichen haben.</translation>
    </message>
    <message>
        <source>This record is already in the list.</source>
        <translation>Dieser Datensatz steht schon in der Liste.</translation>
    </message>
    <message>
        <source>The total is wrong. %1</source>
        <translation>Die Summe ist falsch. %1</translation>
    </message>
    <message>
        <source>It is not a number.</source>
        <translation>Es ist keine Zahl.</translation>
    </message>
    <message>
        <source>Expected an amount above zero.</source>
        <translation>Ein Betrag über null erwartet.</translation>
    </message>
    <message>
        <source>Expected a whole number of the currency&apos;s smallest unit, such as cents.</source>
        <translation>Eine ganze Zahl in der kleinsten Einheit der Währung erwartet, etwa in Cent.</translation>
    </message>
    <message>
        <source>%1 has %2 decimal places. Nothing is rounded.</source>
        <translation>%1 hat %2 Nachkommastellen. Es wird nicht gerundet.</translation>
    </message>
    <message>
        <source>The total is limited to 18 digits.</source>
        <translation>Die Summe darf höchstens 18 Ziffern haben.</translation>
    </message>
    <message>
        <source>This tool is limited to %1 records; this touches %2.</source>
        <translation>Dieses Werkzeug ist auf %1 Datensätze begrenzt; dies betrifft %2.</translation>
    </message>
    <message>
        <source>The dry run failed: %1</source>
        <translation>Der Probelauf ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>This fails the check %1.</source>
        <translation>Dies besteht die Prüfung %1 nicht.</translation>
    </message>
    <message>
        <source>Policy refuses this, by its bound %1.</source>
        <translation>Die Richtlinie lehnt dies wegen der Grenze %1 ab.</translation>
    </message>
    <message>
        <source>Policy refuses this tool.</source>
        <translation>Die Richtlinie lehnt dieses Werkzeug ab.</translation>
    </message>
    <message>
        <source>This is older than the limit of %1. Retrieve it again.</source>
        <translation>Dies ist älter als die Grenze von %1. Es muss neu abgerufen werden.</translation>
    </message>
    <message>
        <source>A request is limited to %1 versions.</source>
        <translation>Eine Anfrage kann höchstens %1 Versionen haben.</translation>
    </message>
    <message>
        <source>This edit changes nothing.</source>
        <translation>Diese Änderung ändert nichts.</translation>
    </message>
    <message>
        <source>Retype the payee, or else the target, or else the tool&apos;s name.</source>
        <translation>Tippen Sie den Empfänger erneut ein, sonst das Ziel, sonst den Namen des Werkzeugs.</translation>
    </message>
    <message>
        <source>The evidence %1 is too old for an approval. Request more evidence.</source>
        <translation>Der Beleg %1 ist für eine Freigabe zu alt. Fordern Sie neue Belege an.</translation>
    </message>
    <message>
        <source>This is over five minutes from the server&apos;s time, %1.</source>
        <translation>Dies weicht mehr als fünf Minuten von der Zeit des Servers ab, %1.</translation>
    </message>
    <message>
        <source>This decision needs a note.</source>
        <translation>Diese Entscheidung braucht eine Notiz.</translation>
    </message>
    <message>
        <source>Name what is wanted, or write a note.</source>
        <translation>Nennen Sie, was fehlt, oder schreiben Sie eine Notiz.</translation>
    </message>
    <message>
        <source>It is on hold. Release it first.</source>
        <translation>Die Anfrage ist angehalten. Heben Sie das zuerst auf.</translation>
    </message>
    <message>
        <source>You have no approval on this version that you could take back.</source>
        <translation>Sie haben auf dieser Version keine Freigabe, die Sie zurücknehmen könnten.</translation>
    </message>
    <message>
        <source>Policy demands a security key for this approval.</source>
        <translation>Die Richtlinie verlangt für diese Freigabe einen Sicherheitsschlüssel.</translation>
    </message>
    <message>
        <source>This needs your security key.</source>
        <translation>Dafür brauchen Sie Ihren Sicherheitsschlüssel.</translation>
    </message>
    <message>
        <source>The total is above your approval limit.</source>
        <translation>Die Summe liegt über Ihrer Freigabegrenze.</translation>
    </message>
    <message>
        <source>Together with the other requests on its target, the total is above your approval limit.</source>
        <translation>Zusammen mit den anderen Anfragen zu diesem Ziel liegt die Summe über Ihrer Freigabegrenze.</translation>
    </message>
    <message>
        <source>Name someone who can give the next approval.</source>
        <translation>Nennen Sie jemanden, der die nächste Freigabe geben kann.</translation>
    </message>
    <message>
        <source>Name someone who reviews this request.</source>
        <translation>Nennen Sie jemanden, der diese Anfrage prüft.</translation>
    </message>
    <message>
        <source>It is on hold already.</source>
        <translation>Die Anfrage ist schon angehalten.</translation>
    </message>
    <message>
        <source>It is not on hold.</source>
        <translation>Die Anfrage ist nicht angehalten.</translation>
    </message>
    <message>
        <source>A request is limited to %1 comments.</source>
        <translation>Eine Anfrage kann höchstens %1 Kommentare haben.</translation>
    </message>
    <message>
        <source>Say why it is on hold.</source>
        <translation>Geben Sie an, warum die Anfrage angehalten wird.</translation>
    </message>
    <message>
        <source>A comment needs text.</source>
        <translation>Ein Kommentar braucht Text.</translation>
    </message>
    <message>
        <source>The end must be in the future, and after the start.</source>
        <translation>Das Ende muss in der Zukunft und nach dem Beginn liegen.</translation>
    </message>
    <message>
        <source>Policy allows a stand-in for at most %1.</source>
        <translation>Die Richtlinie erlaubt eine Vertretung für höchstens %1.</translation>
    </message>
    <message>
        <source>Policy does not let this person stand in for any of your roles.</source>
        <translation>Die Richtlinie erlaubt dieser Person für keine Ihrer Rollen die Vertretung.</translation>
    </message>
    <message>
        <source>A person is limited to %1 delegations. End one first.</source>
        <translation>Eine Person kann höchstens %1 Vertretungen haben. Beenden Sie zuerst eine.</translation>
    </message>
    <message>
        <source>Say why. The administrator who lifts the freeze reads this.</source>
        <translation>Nennen Sie den Grund. Wer die Sperre aufhebt, liest ihn.</translation>
    </message>
    <message>
        <source>Another administrator must first confirm your account.</source>
        <translation>Zuerst muss ein anderer Administrator Ihr Konto bestätigen.</translation>
    </message>
    <message>
        <source>A name has up to 128 letters from A to Z, digits and the marks . _ @ + -</source>
        <translation>Ein Name hat bis zu 128 Buchstaben von A bis Z, Ziffern und die Zeichen . _ @ + -</translation>
    </message>
    <message>
        <source>A display name has up to %1 characters on one line, with no hidden ones and no mix of alphabets.</source>
        <translation>Ein Anzeigename hat bis zu %1 Zeichen in einer Zeile, ohne verborgene Zeichen und ohne gemischte Alphabete.</translation>
    </message>
    <message>
        <source>None of your groups or application roles has a role in Keyturn.</source>
        <translation>Keine Ihrer Gruppen oder Anwendungsrollen hat eine Rolle in Keyturn.</translation>
    </message>
    <message>
        <source>This server has no single sign-on.</source>
        <translation>Dieser Server hat kein Single Sign-on.</translation>
    </message>
    <message>
        <source>This invitation is used, replaced or older than seven days. Ask for a new one.</source>
        <translation>Diese Einladung ist benutzt, ersetzt oder älter als sieben Tage. Bitten Sie um eine neue.</translation>
    </message>
    <message>
        <source>Someone else signed in at the provider.</source>
        <translation>Beim Anbieter hat sich jemand anderes angemeldet.</translation>
    </message>
    <message>
        <source>This answer of the key was used already, or came too late. Try again.</source>
        <translation>Diese Antwort des Schlüssels wurde schon benutzt oder kam zu spät. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The key&apos;s counter has gone back, so the key may have been copied. Tell an administrator.</source>
        <translation>Der Zähler des Schlüssels ist zurückgegangen; vielleicht wurde er kopiert. Sagen Sie es einem Administrator.</translation>
    </message>
    <message>
        <source>This is not one of your security keys.</source>
        <translation>Dies ist keiner Ihrer Sicherheitsschlüssel.</translation>
    </message>
    <message>
        <source>A person is limited to %1 security keys. Remove one first.</source>
        <translation>Eine Person kann höchstens %1 Sicherheitsschlüssel haben. Entfernen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>The key&apos;s answer is for another address. Connect to this server as %1.</source>
        <translation>Die Antwort des Schlüssels gilt für eine andere Adresse. Verbinden Sie sich über %1 mit diesem Server.</translation>
    </message>
    <message>
        <source>A search is limited to %1 filters and %2 characters in them.</source>
        <translation>Eine Suche darf höchstens %1 Filter mit zusammen %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>A search is limited to %1 words and %2 characters.</source>
        <translation>Eine Suche darf höchstens %1 Wörter und %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>Expected %1, not %2.</source>
        <translation>Erwartet wird der Typ %1, nicht %2.</translation>
    </message>
</context>
<context>
    <name>SignInForm</name>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>https://keyturn.example.com</source>
        <translation>https://keyturn.example.com</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA-Datei</translation>
    </message>
    <message>
        <source>Only for a server with a private CA</source>
        <translation>Nur für Server mit eigener CA</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Benutzername</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Authenticator code</source>
        <translation>Code aus der App</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message numerus="yes">
        <source>%Ln request(s) to decide</source>
        <translation>
            <numerusform>%Ln Anfrage zu entscheiden</numerusform>
            <numerusform>%Ln Anfragen zu entscheiden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outcome(s) to look into</source>
        <translation>
            <numerusform>%Ln Ergebnis zu klären</numerusform>
            <numerusform>%Ln Ergebnisse zu klären</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln action(s) ran automatically</source>
        <translation>
            <numerusform>%Ln Aktion lief automatisch</numerusform>
            <numerusform>%Ln Aktionen liefen automatisch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s) by colleagues</source>
        <translation>
            <numerusform>%Ln Erwähnung durch Kollegen</numerusform>
            <numerusform>%Ln Erwähnungen durch Kollegen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TeamWords</name>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1 (Keyturn could not tell whether it applies)</source>
        <translation>%1 (Keyturn konnte nicht feststellen, ob er gilt)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln people</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 signed; %2</source>
        <translation>%1 hat signiert; %2</translation>
    </message>
    <message>
        <source>overdue</source>
        <translation>überfällig</translation>
    </message>
    <message>
        <source>you, for %1 until %2</source>
        <translation>Sie, für %1 bis %2</translation>
    </message>
    <message>
        <source>you</source>
        <translation>Sie</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln signature(s) needed)</source>
        <translation>
            <numerusform>%1 (%Ln Signatur nötig)</numerusform>
            <numerusform>%1 (%Ln Signaturen nötig)</numerusform>
        </translation>
    </message>
    <message>
        <source>You sign for %1 until %2.</source>
        <translation>Sie signieren bis %2 für %1.</translation>
    </message>
    <message>
        <source>from %1 until %2</source>
        <translation>vom %1 bis %2</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>You stand in for %1 %2</source>
        <translation>Sie vertreten %1 %2</translation>
    </message>
    <message>
        <source>%1 stands in for you %2</source>
        <translation>%1 vertritt Sie %2</translation>
    </message>
    <message>
        <source>%1 stands in for %2 %3</source>
        <translation>%1 vertritt %2 %3</translation>
    </message>
    <message>
        <source>%1 added a note to the approval</source>
        <translation>%1 hat die Freigabe mit einer Notiz versehen</translation>
    </message>
    <message>
        <source>%1 took it on</source>
        <translation>%1 hat sie übernommen</translation>
    </message>
    <message>
        <source>%1 assigned it to %2</source>
        <translation>%1 hat sie %2 zugewiesen</translation>
    </message>
    <message>
        <source>%1 ended the assignment</source>
        <translation>%1 hat die Zuweisung aufgehoben</translation>
    </message>
    <message>
        <source>%1 put it on hold</source>
        <translation>%1 hat sie zurückgestellt</translation>
    </message>
    <message>
        <source>%1 released it</source>
        <translation>%1 hat sie wieder aufgenommen</translation>
    </message>
    <message>
        <source>%1 noted what was done about it</source>
        <translation>%1 hat notiert, was unternommen wurde</translation>
    </message>
    <message>
        <source>%1 froze %2</source>
        <translation>%1 hat %2 angehalten</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>The server&apos;s answer cannot be read. It may be newer than this program.</source>
        <translation>Die Antwort des Servers ist nicht lesbar. Vielleicht ist er neuer als dieses Programm.</translation>
    </message>
    <message>
        <source>The server&apos;s address must look like https://keyturn.example.com.</source>
        <translation>Die Adresse des Servers muss aussehen wie https://keyturn.example.com.</translation>
    </message>
    <message>
        <source>The CA file %1 cannot be read: %2</source>
        <translation>Die CA-Datei %1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>The CA file %1 holds no certificate in PEM form.</source>
        <translation>Die CA-Datei %1 enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>The proxy asks for a user name and a password.</source>
        <translation>Der Proxy verlangt Benutzername und Passwort.</translation>
    </message>
    <message>
        <source>The server at %1 is not running, or refuses connections.</source>
        <translation>Der Server unter %1 läuft nicht oder weist Verbindungen ab.</translation>
    </message>
    <message>
        <source>The server at %1 did not answer in time.</source>
        <translation>Der Server unter %1 hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>The server at %1 cannot be reached: %2.</source>
        <translation>Der Server unter %1 ist nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2, and not as a Keyturn server does.</source>
        <translation>%1 antwortete mit HTTP-Status %2 und nicht wie ein Keyturn-Server.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made. Check the address and the port.</source>
        <translation>Zu %1 kam keine sichere Verbindung zustande. Prüfen Sie Adresse und Port.</translation>
    </message>
    <message>
        <source>The certificate of %1 has expired, or is not valid yet. Check this computer&apos;s clock, then tell your administrator.</source>
        <translation>Das Zertifikat von %1 ist abgelaufen oder noch nicht gültig. Prüfen Sie die Uhr dieses Computers und informieren Sie dann Ihre Administration.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is for another host than %1. Check the address.</source>
        <translation>Das Zertifikat des Servers gilt für einen anderen Host als %1. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>The certificate of %1 comes from an issuer that is not trusted. Ask your administrator for the server&apos;s CA file.</source>
        <translation>Das Zertifikat von %1 stammt von einem nicht vertrauenswürdigen Aussteller. Bitten Sie Ihre Administration um die CA-Datei des Servers.</translation>
    </message>
</context>
<context>
    <name>TypedValue</name>
    <message>
        <source>Write this as JSON: text in quotes, a number, true, false, null, […] or {…}.</source>
        <translation>Schreiben Sie dies als JSON: Text in Anführungszeichen, eine Zahl, true, false, null, […] oder {…}.</translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation>Schreiben Sie eines von: %1.</translation>
    </message>
    <message>
        <source>This could be read in two ways. Write %1, or %2.</source>
        <translation>Das lässt sich auf zwei Arten lesen. Schreiben Sie %1 oder %2.</translation>
    </message>
    <message>
        <source>This names another currency than %1.</source>
        <translation>Hier steht eine andere Währung als %1.</translation>
    </message>
    <message>
        <source>This is not a number.</source>
        <translation>Das ist keine Zahl.</translation>
    </message>
    <message>
        <source>This must be a whole number. Nothing is rounded.</source>
        <translation>Hier gehört eine ganze Zahl hin. Gerundet wird nichts.</translation>
    </message>
    <message numerus="yes">
        <source>This can have at most %n decimal place(s). Nothing is rounded.</source>
        <translation>
            <numerusform>Erlaubt ist höchstens %n Nachkommastelle. Gerundet wird nichts.</numerusform>
            <numerusform>Erlaubt sind höchstens %n Nachkommastellen. Gerundet wird nichts.</numerusform>
        </translation>
    </message>
    <message>
        <source>This number has too many digits.</source>
        <translation>Diese Zahl hat zu viele Stellen.</translation>
    </message>
    <message>
        <source>Give a currency first.</source>
        <translation>Geben Sie zuerst eine Währung an.</translation>
    </message>
</context>
<context>
    <name>ValueWords</name>
    <message>
        <source>d MMM yyyy</source>
        <comment>the form of a date</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 Std.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tg.</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nicht bekannt</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>keyturn::client::OidcBrowserFlow</name>
    <message>
        <source>The browser did not come back in time.</source>
        <translation>Der Browser hat sich nicht rechtzeitig zurückgemeldet.</translation>
    </message>
    <message>
        <source>The provider&apos;s page could not be opened in a browser.</source>
        <translation>Die Seite des Anbieters ließ sich nicht im Browser öffnen.</translation>
    </message>
    <message>
        <source>You can close this page, and go back to Keyturn.</source>
        <translation>Sie können diese Seite schließen und zu Keyturn zurückkehren.</translation>
    </message>
    <message>
        <source>The provider says: %1</source>
        <translation>Der Anbieter meldet: %1</translation>
    </message>
    <message>
        <source>Other programs use all the ports that the provider allows: %1.</source>
        <translation>Andere Programme belegen alle Ports, die der Anbieter erlaubt: %1.</translation>
    </message>
</context>
<context>
    <name>keyturn::client::Session</name>
    <message>
        <source>This computer was asleep, and is catching up.</source>
        <translation>Dieser Computer war im Ruhezustand und holt gerade auf.</translation>
    </message>
    <message>
        <source>Update Keyturn to decide this request. Nothing was signed.</source>
        <translation>Aktualisieren Sie Keyturn, um diese Anfrage zu entscheiden. Nichts wurde signiert.</translation>
    </message>
    <message>
        <source>This request does not match its digest, so nothing was signed.</source>
        <translation>Diese Anfrage passt nicht zu ihrem Hashwert, daher wurde nichts signiert.</translation>
    </message>
</context>
<context>
    <name>keyturn::client::SignIn</name>
    <message>
        <source>Your sign-in has ended. Sign in again to go on.</source>
        <translation>Ihre Anmeldung ist abgelaufen. Melden Sie sich erneut an.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::AccountBanner</name>
    <message>
        <source>I know of this</source>
        <translation>Ist mir bekannt</translation>
    </message>
    <message>
        <source>Your account is not confirmed yet.</source>
        <translation>Ihr Konto ist noch nicht bestätigt.</translation>
    </message>
    <message>
        <source>If you did not do this or ask for it, tell two of your administrators at once.</source>
        <translation>Wenn Sie das weder getan noch veranlasst haben, sagen Sie es sofort zwei Administratoren.</translation>
    </message>
    <message>
        <source>Set up a security key or an authenticator app.</source>
        <translation>Richten Sie einen Sicherheitsschlüssel oder eine Authenticator-App ein.</translation>
    </message>
    <message>
        <source>High-impact approvals need one. You find this under Account, Security.</source>
        <translation>Freigaben mit großer Tragweite brauchen das. Sie finden es unter Konto, Sicherheit.</translation>
    </message>
    <message>
        <source>Your credentials were reset: %1.</source>
        <translation>Ihre Zugangsdaten wurden zurückgesetzt: %1.</translation>
    </message>
    <message>
        <source>A new device has signed in as you: %1.</source>
        <translation>Ein neues Gerät hat sich mit Ihrem Konto angemeldet: %1.</translation>
    </message>
    <message>
        <source>A security key was added: %1.</source>
        <translation>Ein Sicherheitsschlüssel wurde hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>Only %1 vouches for your account.</source>
        <translation>Nur %1 bürgt für Ihr Konto.</translation>
    </message>
    <message>
        <source>To approve together with them, or with others in the same position, show a second administrator this code: %1</source>
        <translation>Um gemeinsam mit dieser Person oder mit anderen in derselben Lage freizugeben, zeigen Sie einem zweiten Administrator diesen Code: %1</translation>
    </message>
    <message>
        <source>Until then, you cannot give every kind of approval. Show this code to an administrator: %1</source>
        <translation>Bis dahin können Sie nicht jede Freigabe erteilen. Zeigen Sie diesen Code der Administration: %1</translation>
    </message>
    <message>
        <source>You have no role yet.</source>
        <translation>Sie haben noch keine Rolle.</translation>
    </message>
    <message>
        <source>Ask an administrator for one.</source>
        <translation>Bitten Sie die Administration um eine.</translation>
    </message>
    <message>
        <source>An administrator revoked a security key of yours: %1.</source>
        <translation>Die Administration hat einen Ihrer Sicherheitsschlüssel widerrufen: %1.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::Actions</name>
    <message>
        <source>Add an account…</source>
        <translation>Konto hinzufügen…</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Next free request</source>
        <translation>Nächste freie Anfrage</translation>
    </message>
    <message>
        <source>Previous free request</source>
        <translation>Vorige freie Anfrage</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Ablehnen…</translation>
    </message>
    <message>
        <source>Request more evidence…</source>
        <translation>Belege anfordern…</translation>
    </message>
    <message>
        <source>Edit then approve…</source>
        <translation>Ändern und freigeben…</translation>
    </message>
    <message>
        <source>Recall my last approval</source>
        <translation>Meine letzte Freigabe widerrufen</translation>
    </message>
    <message>
        <source>Review as a batch…</source>
        <translation>Als Stapel prüfen…</translation>
    </message>
    <message>
        <source>Open full diff</source>
        <translation>Ganzen Vergleich öffnen</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Group by task</source>
        <translation>Nach Aufgabe gruppieren</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About Keyturn</source>
        <translation>Über Keyturn</translation>
    </message>
    <message>
        <source>Save the receipt…</source>
        <translation>Nachweis speichern…</translation>
    </message>
    <message>
        <source>Save the receipt as PDF…</source>
        <translation>Nachweis als PDF speichern…</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>Administration</source>
        <translation>Verwaltung</translation>
    </message>
    <message>
        <source>Take back my last approval</source>
        <translation>Meine letzte Freigabe zurücknehmen</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Approve with a note…</source>
        <translation>Mit Notiz freigeben…</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentieren</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>Zuweisen…</translation>
    </message>
    <message>
        <source>Put on hold…</source>
        <translation>Zurückstellen…</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Wieder aufnehmen…</translation>
    </message>
    <message>
        <source>Acknowledge with a note…</source>
        <translation>Mit Notiz quittieren…</translation>
    </message>
    <message>
        <source>Freeze its tool or agent…</source>
        <translation>Werkzeug oder Agent anhalten…</translation>
    </message>
    <message>
        <source>Stand-ins…</source>
        <translation>Vertretungen…</translation>
    </message>
    <message>
        <source>Security…</source>
        <translation>Sicherheit…</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ActivityList</name>
    <message>
        <source>In spite of: %1</source>
        <translation>Trotz: %1</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich änderte</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>version %1; no longer counts</source>
        <translation>Version %1; zählt nicht mehr</translation>
    </message>
    <message>
        <source>with fresh credentials</source>
        <translation>nach erneuter Anmeldung</translation>
    </message>
    <message>
        <source>Update Keyturn to see this step</source>
        <translation>Aktualisieren Sie Keyturn, um diesen Schritt zu sehen</translation>
    </message>
    <message>
        <source>Card and notes erased</source>
        <translation>Karte und Notizen gelöscht</translation>
    </message>
    <message>
        <source>Sent again under the same key</source>
        <translation>Mit demselben Schlüssel erneut gesendet</translation>
    </message>
    <message>
        <source>Acknowledged by %1</source>
        <translation>Quittiert von %1</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>The versions could not be loaded.</source>
        <translation>Die Versionen ließen sich nicht laden.</translation>
    </message>
    <message>
        <source>%1 may not see this request, and was not told.</source>
        <translation>%1 darf diese Anfrage nicht sehen und wurde nicht benachrichtigt.</translation>
    </message>
    <message>
        <source>The step “%1” is overdue</source>
        <translation>Der Schritt „%1“ ist überfällig</translation>
    </message>
    <message>
        <source>%1 may now sign it too</source>
        <translation>%1 darf ihn jetzt auch signieren</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ActivityPanel</name>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::AdministrationPage</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Entziehen…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Propose a file…</source>
        <translation>Datei vorschlagen…</translation>
    </message>
    <message>
        <source>The policy in force</source>
        <translation>Die geltende Richtlinie</translation>
    </message>
    <message>
        <source>Administration</source>
        <translation>Verwaltung</translation>
    </message>
    <message>
        <source>Policies (*.toml);;All files (*)</source>
        <translation>Richtlinien (*.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Invitation…</source>
        <translation>Einladung…</translation>
    </message>
    <message>
        <source>Token…</source>
        <translation>Token…</translation>
    </message>
    <message>
        <source>Anyone who has this can sign in as %1. Send it only to that person. It works once, within seven days.</source>
        <translation>Wer dies hat, kann zu %1 werden. Senden Sie es nur dieser Person. Es gilt einmal, sieben Tage lang.</translation>
    </message>
    <message>
        <source>The invitation of %1</source>
        <translation>Die Einladung für %1</translation>
    </message>
    <message>
        <source>The token of %1</source>
        <translation>Das Token von %1</translation>
    </message>
    <message>
        <source>Copy and close</source>
        <translation>Kopieren und schließen</translation>
    </message>
    <message>
        <source>This cannot be undone. What the account approved or filed, and has not run, will not run.</source>
        <translation>Das lässt sich nicht rückgängig machen. Was das Konto freigegeben oder eingereicht hat und noch nicht lief, wird nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Revoke this device of %1?</source>
        <translation>Dieses Gerät von %1 entziehen?</translation>
    </message>
    <message>
        <source>Revoke %1?</source>
        <translation>%1 den Zugang entziehen?</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Entziehen</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>It is shown only once. To get another one, reset the account.</source>
        <translation>Es wird nur einmal angezeigt. Für ein weiteres muss zurückgesetzt werden.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Edit the policy…</source>
        <translation>Richtlinie bearbeiten…</translation>
    </message>
    <message>
        <source>Confirm…</source>
        <translation>Bestätigen…</translation>
    </message>
    <message>
        <source>Ask %1 for the code on their screen, in person or in a call that you make. Take it from no one else. By confirming, you say that this is their account, and their only one.</source>
        <translation>Fragen Sie %1 nach dem Code auf dem Bildschirm, persönlich oder in einem Anruf von Ihnen. Nehmen Sie ihn von niemandem sonst an. Sie bestätigen damit, dass dies das Konto dieser Person ist, und ihr einziges.</translation>
    </message>
    <message>
        <source>Confirm %1</source>
        <translation>%1 bestätigen</translation>
    </message>
    <message>
        <source>The code on their screen</source>
        <translation>Der Code auf dem Bildschirm dieser Person</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::Alerts</name>
    <message>
        <source>Open Keyturn</source>
        <translation>Keyturn öffnen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>New in Keyturn</source>
        <translation>Neu in Keyturn</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ApprovalDialog</name>
    <message>
        <source>Approve anyway</source>
        <translation>Trotzdem freigeben</translation>
    </message>
    <message>
        <source>Approve %1 anyway</source>
        <translation>%1 trotzdem freigeben</translation>
    </message>
    <message>
        <source>Enter does not approve. Click the button, or tab out of the field and press %1.</source>
        <translation>Die Eingabetaste gibt nicht frei. Klicken Sie auf die Schaltfläche, oder verlassen Sie das Feld mit Tab und drücken Sie %1.</translation>
    </message>
    <message>
        <source>Why is it right despite the findings?</source>
        <translation>Warum ist es trotzdem richtig?</translation>
    </message>
    <message>
        <source>Approve with a note</source>
        <translation>Mit Notiz freigeben</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>%1 freigeben</translation>
    </message>
    <message>
        <source>A note for colleagues, if you wish. The agent does not see it.</source>
        <translation>Eine Notiz für Kollegen, wenn Sie möchten. Der Agent sieht sie nicht.</translation>
    </message>
    <message>
        <source>You sign this reason. Other approvers and the auditor can read it. The agent is not given it.</source>
        <translation>Sie signieren diese Begründung. Andere Freigebende und die Revision können sie lesen. Der Agent erhält sie nicht.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ApproveButton</name>
    <message>
        <source>%1, outside a text field</source>
        <translation>%1, außerhalb von Textfeldern</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::AuthenticatorSecret</name>
    <message>
        <source>Scan this with an authenticator app, or type the key into it.</source>
        <translation>Scannen Sie dies mit einer Authentifizierungs-App, oder geben Sie dort den Schlüssel ein.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BacktestDialog</name>
    <message>
        <source>Try a policy</source>
        <translation>Richtlinie erproben</translation>
    </message>
    <message>
        <source>Choose a policy file…</source>
        <translation>Richtliniendatei wählen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>All past requests are filed again under a draft, by the same rules. The current policy does not change.</source>
        <translation>Alle bisherigen Anfragen werden unter einem Entwurf nach denselben Regeln neu eingestuft. Nichts tritt in Kraft.</translation>
    </message>
    <message>
        <source>Policies (*.toml);;All files (*)</source>
        <translation>Richtlinien (*.toml);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BacktestView</name>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Requests whose tier would change</source>
        <translation>Anfragen, deren Stufe sich ändern würde</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Eingereicht</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Would be</source>
        <translation>Künftig</translation>
    </message>
    <message>
        <source>What people did</source>
        <translation>Was Menschen taten</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anfrage</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) that people rejected or edited would run without review.</source>
        <translation>
            <numerusform>%Ln Anfrage, die Menschen abgelehnt oder geändert haben, liefe ungesehen.</numerusform>
            <numerusform>%Ln Anfragen, die Menschen abgelehnt oder geändert haben, liefen ungesehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that people rejected or edited would run without review.</source>
        <translation>Nichts, was Menschen abgelehnt oder geändert haben, liefe ungesehen.</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) replayed</source>
        <translation>
            <numerusform>%Ln Anfrage durchgespielt</numerusform>
            <numerusform>%Ln Anfragen durchgespielt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out (undos and erased cards)</source>
        <translation>
            <numerusform>%Ln ausgelassen (Rücknahmen und gelöschte Karten)</numerusform>
            <numerusform>%Ln ausgelassen (Rücknahmen und gelöschte Karten)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a check left out, since its facts are not on record</source>
        <translation>
            <numerusform>%Ln mit ausgelassener Prüfung, da die Fakten nicht gespeichert sind</numerusform>
            <numerusform>%Ln mit ausgelassener Prüfung, da die Fakten nicht gespeichert sind</numerusform>
        </translation>
    </message>
    <message>
        <source>the first %1 are listed</source>
        <translation>die ersten %1 sind aufgeführt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) that went to a person would run without review</source>
        <translation>
            <numerusform>%Ln Anfrage, die an eine Person ging, liefe ungesehen</numerusform>
            <numerusform>%Ln Anfragen, die an eine Person gingen, liefen ungesehen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln interruption(s) fewer</source>
        <translation>
            <numerusform>%Ln Unterbrechung weniger</numerusform>
            <numerusform>%Ln Unterbrechungen weniger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln interruption(s) more</source>
        <translation>
            <numerusform>%Ln Unterbrechung mehr</numerusform>
            <numerusform>%Ln Unterbrechungen mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 approvals in place of %2</source>
        <translation>%1 Freigaben statt %2</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BarChart</name>
    <message>
        <source>There is nothing of this kind in the period.</source>
        <translation>Im Zeitraum gibt es nichts dieser Art.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::Batch</name>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Agent says</source>
        <translation>Laut Agent</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Its card shows whether the decision arrived.</source>
        <translation>Ob die Entscheidung ankam, zeigt die Karte.</translation>
    </message>
    <message>
        <source>Meanwhile: %1</source>
        <translation>Inzwischen: %1</translation>
    </message>
    <message>
        <source>Did not go through</source>
        <translation>Nicht durchgegangen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Payee</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Not recalled</source>
        <translation>Nicht widerrufen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln bestanden</numerusform>
            <numerusform>%Ln bestanden</numerusform>
        </translation>
    </message>
    <message>
        <source>None applies</source>
        <translation>Keine gilt</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Nicht geprüft: %1</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signiert</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BatchDialog</name>
    <message>
        <source>Recall these</source>
        <translation>Diese widerrufen</translation>
    </message>
    <message>
        <source>Review as a batch</source>
        <translation>Als Stapel prüfen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>You sign each row separately. Space or a click unticks one.</source>
        <translation>Jede Zeile wird einzeln signiert. Leertaste oder Klick wählt sie ab.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open with a colleague or left for the next batch</source>
        <translation>
            <numerusform>%Ln bei Kollegen offen oder für den nächsten Stapel</numerusform>
            <numerusform>%Ln bei Kollegen offen oder für den nächsten Stapel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln without Keyturn&apos;s dry run</source>
        <translation>
            <numerusform>%Ln ohne Probelauf von Keyturn</numerusform>
            <numerusform>%Ln ohne Probelauf von Keyturn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln too detailed for a row</source>
        <translation>
            <numerusform>%Ln zu umfangreich für eine Zeile</numerusform>
            <numerusform>%Ln zu umfangreich für eine Zeile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with an unusual amount</source>
        <translation>
            <numerusform>%Ln mit ungewöhnlichem Betrag</numerusform>
            <numerusform>%Ln mit ungewöhnlichem Betrag</numerusform>
        </translation>
    </message>
    <message>
        <source>Agent says:</source>
        <translation>Laut Agent:</translation>
    </message>
    <message>
        <source>Deciding needs a connection to the server.</source>
        <translation>Entscheiden geht nur mit Verbindung zum Server.</translation>
    </message>
    <message>
        <source>The total is too large to show.</source>
        <translation>Die Summe ist zu groß für die Anzeige.</translation>
    </message>
    <message numerus="yes">
        <source>Scroll on: %Ln row(s) not yet on screen.</source>
        <translation>
            <numerusform>Bitte weiterblättern: %Ln Zeile war noch nicht zu sehen.</numerusform>
            <numerusform>Bitte weiterblättern: %Ln Zeilen waren noch nicht zu sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message numerus="yes">
        <source>Approve %Ln request(s)</source>
        <translation>
            <numerusform>%Ln Anfrage freigeben</numerusform>
            <numerusform>%Ln Anfragen freigeben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln approved.</source>
        <translation>
            <numerusform>%Ln freigegeben.</numerusform>
            <numerusform>%Ln freigegeben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recalled.</source>
        <translation>
            <numerusform>%Ln widerrufen.</numerusform>
            <numerusform>%Ln widerrufen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln did not go through:</source>
        <translation>
            <numerusform>%Ln ging nicht durch:</numerusform>
            <numerusform>%Ln gingen nicht durch:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be recalled:</source>
        <translation>
            <numerusform>%Ln konnte nicht widerrufen werden:</numerusform>
            <numerusform>%Ln konnten nicht widerrufen werden:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln that need(s) an update of Keyturn</source>
        <translation>
            <numerusform>%Ln nur nach einem Update von Keyturn</numerusform>
            <numerusform>%Ln nur nach einem Update von Keyturn</numerusform>
        </translation>
    </message>
    <message>
        <source>Checks, evidence and dry run of the current row</source>
        <translation>Prüfungen, Belege und Probelauf der aktuellen Zeile</translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a finding</source>
        <translation>
            <numerusform>%Ln mit Befund</numerusform>
            <numerusform>%Ln mit Befund</numerusform>
        </translation>
    </message>
    <message>
        <source>Payment run</source>
        <translation>Zahlungslauf</translation>
    </message>
    <message>
        <source>Payment run: %1</source>
        <translation>Zahlungslauf: %1</translation>
    </message>
    <message>
        <source>Payments to decide alone, and totals by payee</source>
        <translation>Einzeln zu entscheidende Zahlungen und Summen je Empfänger</translation>
    </message>
    <message numerus="yes">
        <source>%Ln with an earlier version or a note</source>
        <translation>
            <numerusform>%Ln mit früherer Version oder Notiz</numerusform>
            <numerusform>%Ln mit früherer Version oder Notiz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approve %Ln payment(s)</source>
        <translation>
            <numerusform>%Ln Zahlung freigeben</numerusform>
            <numerusform>%Ln Zahlungen freigeben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out:</source>
        <translation>
            <numerusform>%Ln ausgelassen:</numerusform>
            <numerusform>%Ln ausgelassen:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in a currency that fewer than three rows have</source>
        <translation>
            <numerusform>%Ln in einer Währung mit weniger als drei Zeilen</numerusform>
            <numerusform>%Ln in einer Währung mit weniger als drei Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with high impact or several approvers</source>
        <translation>
            <numerusform>%Ln mit großer Tragweite oder mehreren Freigebenden</numerusform>
            <numerusform>%Ln mit großer Tragweite oder mehreren Freigebenden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BatchTable</name>
    <message>
        <source>Requests of the batch</source>
        <translation>Anfragen des Stapels</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CardBody</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>Was ausgeführt wird</translation>
    </message>
    <message>
        <source>Related requests</source>
        <translation>Verwandte Anfragen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CardHeader</name>
    <message>
        <source>The agent proposed: %1</source>
        <translation>Vorschlag des Agenten: %1</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Activity (%1)</source>
        <translation>Aktivität (%1)</translation>
    </message>
    <message>
        <source>%1 says:</source>
        <translation>Laut %1:</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Freigegeben von %1</translation>
    </message>
    <message>
        <source>Filed %1</source>
        <translation>Eingereicht %1</translation>
    </message>
    <message>
        <source>Filed %1 by %2</source>
        <translation>Eingereicht %1 von %2</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CardPane</name>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Choose a request to read its card.</source>
        <translation>Wählen Sie eine Anfrage, um ihre Karte zu lesen.</translation>
    </message>
    <message>
        <source>this request, filed %1</source>
        <translation>diese Anfrage, eingereicht %1</translation>
    </message>
    <message>
        <source>filed %1</source>
        <translation>eingereicht %1</translation>
    </message>
    <message>
        <source>The other request could not be loaded.</source>
        <translation>Die andere Anfrage ließ sich nicht laden.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) rejected:</source>
        <translation>
            <numerusform>%Ln Anfrage abgelehnt:</numerusform>
            <numerusform>%Ln Anfragen abgelehnt:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) selected</source>
        <translation>
            <numerusform>%Ln Anfrage ausgewählt</numerusform>
            <numerusform>%Ln Anfragen ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>The records could not be checked again just now.</source>
        <translation>Die Datensätze ließen sich gerade nicht erneut prüfen.</translation>
    </message>
    <message>
        <source>Repeated at %1, with the same result.</source>
        <translation>Um %1 wiederholt, mit demselben Ergebnis.</translation>
    </message>
    <message>
        <source>To read a card, select only that request.</source>
        <translation>Um eine Karte zu lesen, wählen Sie nur diese Anfrage aus.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ChangeDialog</name>
    <message>
        <source>Add a person</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Change a person&apos;s roles</source>
        <translation>Rollen einer Person ändern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Register a program</source>
        <translation>Programm registrieren</translation>
    </message>
    <message>
        <source>Change a registration</source>
        <translation>Registrierung ändern</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>The one person it acts for, if any</source>
        <translation>Die eine Person, für die es handelt (optional)</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Reset credentials</source>
        <translation>Zugangsdaten zurücksetzen</translation>
    </message>
    <message>
        <source>Propose a policy</source>
        <translation>Richtlinie vorschlagen</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Why? The second administrator reads this.</source>
        <translation>Warum? Die zweite Person liest dies.</translation>
    </message>
    <message>
        <source>Nothing was proposed.</source>
        <translation>Nichts wurde vorgeschlagen.</translation>
    </message>
    <message>
        <source>The name that colleagues see</source>
        <translation>Der Name, den Kollegen sehen</translation>
    </message>
    <message>
        <source>Its tools, separated by commas, or * for all. A reader has none.</source>
        <translation>Seine Werkzeuge, durch Kommas getrennt, oder * für alle. Ein Leser hat keine.</translation>
    </message>
    <message>
        <source>A new token for %1</source>
        <translation>Ein neues Token für %1</translation>
    </message>
    <message>
        <source>After the approval, the old token stops working</source>
        <translation>Nach der Freigabe wird das alte Token ungültig</translation>
    </message>
    <message>
        <source>All credentials and devices of %1 stop working. An administrator must then confirm them again.</source>
        <translation>Alle Zugangsdaten und Geräte von %1 werden ungültig. Die Administration muss das Konto danach erneut bestätigen.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Frist: %1</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CommentBox</name>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Mark as read, with no answer</source>
        <translation>Ohne Antwort als gelesen markieren</translation>
    </message>
    <message>
        <source>Comment; agents do not see it</source>
        <translation>Kommentar; Agenten sehen ihn nicht</translation>
    </message>
    <message>
        <source>Comment. Type @ to ask a colleague.</source>
        <translation>Kommentar. Mit @ fragen Sie einen Kollegen.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht geklappt.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CompareDialog</name>
    <message>
        <source>reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlend</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>Vorher:</translation>
    </message>
    <message>
        <source>After:</source>
        <translation>Nachher:</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CredentialsField</name>
    <message>
        <source>Your browser will ask you to sign in again.</source>
        <translation>Ihr Browser bittet Sie, sich erneut anzumelden.</translation>
    </message>
    <message>
        <source>Type your password.</source>
        <translation>Geben Sie Ihr Passwort ein.</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht mehr warten</translation>
    </message>
    <message>
        <source>Leave it empty to use a fingerprint</source>
        <translation>Für den Fingerabdruck leer lassen</translation>
    </message>
    <message>
        <source>Password of %1</source>
        <translation>Passwort von %1</translation>
    </message>
    <message>
        <source>The code from your authenticator app</source>
        <translation>Der Code aus Ihrer Authenticator-App</translation>
    </message>
    <message>
        <source>PIN of your security key</source>
        <translation>PIN Ihres Sicherheitsschlüssels</translation>
    </message>
    <message>
        <source>You stopped waiting. Nothing was sent.</source>
        <translation>Sie haben abgebrochen. Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>Type the code.</source>
        <translation>Geben Sie den Code ein.</translation>
    </message>
    <message>
        <source>Use my security key</source>
        <translation>Sicherheitsschlüssel verwenden</translation>
    </message>
    <message>
        <source>Use my password</source>
        <translation>Passwort verwenden</translation>
    </message>
    <message>
        <source>Use my authenticator app</source>
        <translation>Authenticator-App verwenden</translation>
    </message>
    <message>
        <source>Use my browser</source>
        <translation>Browser verwenden</translation>
    </message>
    <message>
        <source>Policy demands a security key for this, and you have none.</source>
        <translation>Die Richtlinie verlangt hierfür einen Sicherheitsschlüssel, und Sie haben keinen.</translation>
    </message>
    <message>
        <source>This needs a security key or an authenticator app, and you have neither.</source>
        <translation>Dies braucht einen Sicherheitsschlüssel oder eine Authenticator-App, und Sie haben keines von beiden.</translation>
    </message>
    <message>
        <source>Add one under Account, Security.</source>
        <translation>Richten Sie das unter Konto, Sicherheit ein.</translation>
    </message>
    <message>
        <source>Touch your security key.</source>
        <translation>Berühren Sie Ihren Sicherheitsschlüssel.</translation>
    </message>
    <message>
        <source>Go on in your browser.</source>
        <translation>Fahren Sie in Ihrem Browser fort.</translation>
    </message>
    <message>
        <source>This opens your browser.</source>
        <translation>Dies öffnet Ihren Browser.</translation>
    </message>
    <message>
        <source>Go on in the window that Windows shows.</source>
        <translation>Fahren Sie in dem Fenster fort, das Windows anzeigt.</translation>
    </message>
    <message>
        <source>Windows will ask for your security key.</source>
        <translation>Windows wird nach Ihrem Sicherheitsschlüssel fragen.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DayField</name>
    <message>
        <source>Year-month-day</source>
        <translation>Jahr-Monat-Tag</translation>
    </message>
    <message>
        <source>Pick from a calendar</source>
        <translation>Im Kalender wählen</translation>
    </message>
    <message>
        <source>Write a day as year-month-day, such as 2026-03-31.</source>
        <translation>Schreiben Sie einen Tag als Jahr-Monat-Tag, etwa 2026-03-31.</translation>
    </message>
    <message>
        <source>%1 is not a day.</source>
        <translation>%1 ist kein Tag.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DecisionBar</name>
    <message>
        <source>Reject…</source>
        <translation>Ablehnen…</translation>
    </message>
    <message>
        <source>Request more evidence…</source>
        <translation>Belege anfordern…</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Quittieren</translation>
    </message>
    <message>
        <source>Edit then approve…</source>
        <translation>Ändern und freigeben…</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>Klären…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Take back my approval</source>
        <translation>Freigabe zurücknehmen</translation>
    </message>
    <message>
        <source>Show it in its queue</source>
        <translation>In ihrer Liste zeigen</translation>
    </message>
    <message>
        <source>The request returns to the inbox.</source>
        <translation>Die Anfrage kehrt in den Eingang zurück.</translation>
    </message>
    <message>
        <source>The request is closed, and cannot be opened again.</source>
        <translation>Die Anfrage wird endgültig geschlossen.</translation>
    </message>
    <message>
        <source>It has left this list, so it cannot be decided here.</source>
        <translation>Sie steht nicht mehr in dieser Liste und lässt sich hier nicht entscheiden.</translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln request(s)…</source>
        <translation>
            <numerusform>%Ln Anfrage ablehnen…</numerusform>
            <numerusform>%Ln Anfragen ablehnen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Evidence…</source>
        <translation>Belege…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Owner and note…</source>
        <translation>Zuständigkeit und Notiz…</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Wieder aufnehmen…</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DecisionDialog</name>
    <message>
        <source>No answer came.</source>
        <translation>Es kam keine Antwort.</translation>
    </message>
    <message>
        <source>Once the connection is back, the card shows whether your decision arrived.</source>
        <translation>Sobald die Verbindung wieder steht, zeigt die Karte, ob Ihre Entscheidung ankam.</translation>
    </message>
    <message>
        <source>Nothing was decided.</source>
        <translation>Nichts wurde entschieden.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>There is a new version.</source>
        <translation>Es gibt eine neue Version.</translation>
    </message>
    <message>
        <source>Close this and read the card again.</source>
        <translation>Schließen Sie dies und lesen Sie die Karte erneut.</translation>
    </message>
    <message>
        <source>Meanwhile it became: %1.</source>
        <translation>Neuer Stand inzwischen: %1.</translation>
    </message>
    <message>
        <source>A colleague has signed meanwhile.</source>
        <translation>Inzwischen hat jemand anderes signiert.</translation>
    </message>
    <message>
        <source>The connection is lost.</source>
        <translation>Die Verbindung ist unterbrochen.</translation>
    </message>
    <message>
        <source>You can go on here once it is back.</source>
        <translation>Sobald sie wieder steht, können Sie hier weitermachen.</translation>
    </message>
    <message>
        <source>Update to decide.</source>
        <translation>Zum Entscheiden aktualisieren.</translation>
    </message>
    <message>
        <source>This version of Keyturn can no longer read all of this request.</source>
        <translation>Diese Version von Keyturn kann die Anfrage nicht mehr vollständig lesen.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>There is a new finding.</source>
        <translation>Es gibt einen neuen Befund.</translation>
    </message>
    <message>
        <source>A colleague has put it on hold.</source>
        <translation>Jemand hat sie zurückgestellt.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DecisionFlow</name>
    <message>
        <source>Your edit is saved.</source>
        <translation>Ihre Änderung ist gespeichert.</translation>
    </message>
    <message>
        <source>A colleague must approve it.</source>
        <translation>Freigeben muss sie jemand anderes.</translation>
    </message>
    <message>
        <source>Your edit is saved, and not yet approved.</source>
        <translation>Ihre Änderung ist gespeichert, aber noch nicht freigegeben.</translation>
    </message>
    <message>
        <source>Something changed since the preview. Read the card, and then approve it.</source>
        <translation>Seit der Vorschau hat sich etwas geändert. Lesen Sie die Karte und geben Sie dann frei.</translation>
    </message>
    <message>
        <source>The undo is filed.</source>
        <translation>Die Rücknahme ist eingereicht.</translation>
    </message>
    <message>
        <source>It is a request like any other, and runs once it is approved.</source>
        <translation>Sie ist eine Anfrage wie jede andere und läuft nach ihrer Freigabe.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DemoBanner</name>
    <message>
        <source>Copy password</source>
        <translation>Passwort kopieren</translation>
    </message>
    <message>
        <source>Demo account</source>
        <translation>Demo-Konto</translation>
    </message>
    <message>
        <source>Demo job</source>
        <translation>Demo-Aufgabe</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Von allem etwas</translation>
    </message>
    <message>
        <source>140 refunds</source>
        <translation>140 Erstattungen</translation>
    </message>
    <message>
        <source>A payment run</source>
        <translation>Ein Zahlungslauf</translation>
    </message>
    <message>
        <source>3,000 prices</source>
        <translation>3.000 Preise</translation>
    </message>
    <message>
        <source>Demo.</source>
        <translation>Demo.</translation>
    </message>
    <message>
        <source>Starting a private server, and filling its inbox…</source>
        <translation>Ein eigener Server startet und füllt den Eingang…</translation>
    </message>
    <message>
        <source>The demo&apos;s server has stopped.</source>
        <translation>Der Server der Demo wurde beendet.</translation>
    </message>
    <message>
        <source>Switch accounts to be the second approver.</source>
        <translation>Wechseln Sie das Konto für die zweite Freigabe.</translation>
    </message>
    <message>
        <source>The results could not be fetched.</source>
        <translation>Die Ergebnisse konnten nicht abgerufen werden.</translation>
    </message>
    <message>
        <source>No real money moves, and some requests are wrong on purpose. The password of %1 is %2.</source>
        <translation>Es fließt kein echtes Geld, und manche Anfragen sind absichtlich falsch. Das Passwort von %1 ist %2.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DemoProcess</name>
    <message>
        <source>The program keyturn-server is neither beside this one nor on the PATH.</source>
        <translation>Das Programm keyturn-server liegt weder neben diesem noch im PATH.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DiffDialog</name>
    <message>
        <source>Unified</source>
        <translation>Untereinander</translation>
    </message>
    <message>
        <source>Show unchanged</source>
        <translation>Unverändertes zeigen</translation>
    </message>
    <message>
        <source>Largest change first</source>
        <translation>Größte Änderung zuerst</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Vorige Änderung</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Find a record, field or value</source>
        <translation>Datensatz, Feld oder Wert suchen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln field(s) change</source>
        <translation>
            <numerusform>%Ln Feld ändert sich</numerusform>
            <numerusform>%Ln Felder ändern sich</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>changes in %Ln record(s)</source>
        <translation>
            <numerusform>ändert sich in %Ln Datensatz</numerusform>
            <numerusform>ändert sich in %Ln Datensätzen</numerusform>
        </translation>
    </message>
    <message>
        <source>largest: %1 → %2 (%3) in %4</source>
        <translation>am stärksten: %1 → %2 (%3) in %4</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more field(s)</source>
        <translation>
            <numerusform>und %Ln weiteres Feld</numerusform>
            <numerusform>und %Ln weitere Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln Änderung</numerusform>
            <numerusform>%Ln Änderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be deleted</source>
        <translation>
            <numerusform>%Ln Datensatz wird gelöscht</numerusform>
            <numerusform>%Ln Datensätze werden gelöscht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new record(s)</source>
        <translation>
            <numerusform>%Ln neuer Datensatz</numerusform>
            <numerusform>%Ln neue Datensätze</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DiffModel</name>
    <message>
        <source>(the whole)</source>
        <translation>(das Ganze)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Other text</source>
        <translation>Sonstiger Text</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) not shown</source>
        <translation>
            <numerusform>%Ln Zeile nicht gezeigt</numerusform>
            <numerusform>%Ln Zeilen nicht gezeigt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (forces replacement)</source>
        <translation>%1 (erzwingt Ersetzung)</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DiffTable</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DownloadProgress</name>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht geklappt.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DryRunSection</name>
    <message>
        <source>Dry run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>The connector says:</source>
        <translation>Der Konnektor meldet:</translation>
    </message>
    <message>
        <source>Passed, run by Keyturn</source>
        <translation>Bestanden, von Keyturn geprüft</translation>
    </message>
    <message>
        <source>Agent says: passed</source>
        <translation>Laut Agent: bestanden</translation>
    </message>
    <message>
        <source>Failed, run by Keyturn</source>
        <translation>Gescheitert, von Keyturn geprüft</translation>
    </message>
    <message>
        <source>Agent says: failed</source>
        <translation>Laut Agent: gescheitert</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>No changes were recorded.</source>
        <translation>Es wurden keine Änderungen erfasst.</translation>
    </message>
    <message>
        <source>No field changes.</source>
        <translation>Kein Feld ändert sich.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged field(s)</source>
        <translation>
            <numerusform>%Ln unverändertes Feld</numerusform>
            <numerusform>%Ln unveränderte Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>To:</source>
        <translation>An:</translation>
    </message>
    <message>
        <source>Subject:</source>
        <translation>Betreff:</translation>
    </message>
    <message>
        <source>Keyturn says:</source>
        <translation>Keyturn meldet:</translation>
    </message>
    <message>
        <source>May have other values when it runs: %1</source>
        <translation>Darf bei der Ausführung andere Werte haben: %1</translation>
    </message>
    <message>
        <source>This is not a unified diff, so it is shown as it was given.</source>
        <translation>Dies ist kein Unified Diff und wird daher unverändert gezeigt.</translation>
    </message>
    <message>
        <source>No line changes.</source>
        <translation>Keine Zeile ändert sich.</translation>
    </message>
    <message>
        <source>It changes no record.</source>
        <translation>Kein Datensatz ändert sich.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more change(s)</source>
        <translation>
            <numerusform>%Ln weitere Änderung</numerusform>
            <numerusform>%Ln weitere Änderungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>%Ln weitere Zeile</numerusform>
            <numerusform>%Ln weitere Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more file(s)</source>
        <translation>
            <numerusform>%Ln weitere Datei</numerusform>
            <numerusform>%Ln weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Full diff</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Hide unchanged fields</source>
        <translation>Unveränderte Felder ausblenden</translation>
    </message>
    <message>
        <source>Show all changes</source>
        <translation>Alle Änderungen anzeigen</translation>
    </message>
    <message>
        <source>The changes are being compared…</source>
        <translation>Die Änderungen werden verglichen…</translation>
    </message>
    <message>
        <source>Predicted by policy, not tried</source>
        <translation>Aus der Richtlinie vorhergesagt, nicht erprobt</translation>
    </message>
    <message>
        <source>Keyturn will send:</source>
        <translation>Keyturn wird senden:</translation>
    </message>
    <message>
        <source>Show the whole call</source>
        <translation>Ganzen Aufruf zeigen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::EditDialog</name>
    <message>
        <source>Save and approve</source>
        <translation>Speichern und freigeben</translation>
    </message>
    <message>
        <source>Edit then approve</source>
        <translation>Ändern und freigeben</translation>
    </message>
    <message>
        <source>Why, for the agent and your colleagues</source>
        <translation>Der Grund, für den Agenten und Ihre Kollegen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>The new version</source>
        <translation>Die neue Version</translation>
    </message>
    <message>
        <source>This cannot be read.</source>
        <translation>Das ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Nothing is changed yet.</source>
        <translation>Noch ist nichts geändert.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>This cannot be saved.</source>
        <translation>Das lässt sich nicht speichern.</translation>
    </message>
    <message>
        <source>The server&apos;s preview does not match its digest.</source>
        <translation>Die Vorschau des Servers passt nicht zu ihrem Hashwert.</translation>
    </message>
    <message>
        <source>Save and approve %1</source>
        <translation>Speichern und %1 freigeben</translation>
    </message>
    <message>
        <source>Save for a colleague to approve</source>
        <translation>Zur Freigabe durch andere speichern</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Ihre Änderungen</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln mehr</numerusform>
            <numerusform>und %Ln mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>Update Keyturn to edit this request.</source>
        <translation>Aktualisieren Sie Keyturn, um diese Anfrage zu ändern.</translation>
    </message>
    <message>
        <source>Change a value to see the new total, checks and dry run.</source>
        <translation>Ändern Sie einen Wert, um Summe, Prüfungen und Probelauf neu zu sehen.</translation>
    </message>
    <message>
        <source>Save, then approve anyway…</source>
        <translation>Speichern, dann trotzdem freigeben…</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::EvidenceList</name>
    <message>
        <source>section %1</source>
        <translation>Abschnitt %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Seen by the gateway</source>
        <translation>Vom Gateway gesehen</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>%1 alt</translation>
    </message>
    <message>
        <source>Became too old while waiting: %1</source>
        <translation>Beim Warten veraltet: %1</translation>
    </message>
    <message>
        <source>Too old when filed: %1</source>
        <translation>Veraltet eingereicht: %1</translation>
    </message>
    <message>
        <source>Too old: %1</source>
        <translation>Zu alt: %1</translation>
    </message>
    <message>
        <source>Not a listed host: %1</source>
        <translation>Kein gelisteter Host: %1</translation>
    </message>
    <message>
        <source>Open on %1</source>
        <translation>Auf %1 öffnen</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>None was given.</source>
        <translation>Es wurden keine angegeben.</translation>
    </message>
    <message>
        <source>Keyturn found the quote</source>
        <translation>Keyturn hat das Zitat gefunden</translation>
    </message>
    <message>
        <source>Keyturn found the source</source>
        <translation>Keyturn hat die Quelle gefunden</translation>
    </message>
    <message>
        <source>The quote is not in it</source>
        <translation>Das Zitat steht nicht darin</translation>
    </message>
    <message>
        <source>There is no such source</source>
        <translation>Diese Quelle gibt es nicht</translation>
    </message>
    <message>
        <source>Keyturn could not fetch it</source>
        <translation>Keyturn konnte es nicht abrufen</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>The agent quotes:</source>
        <translation>Der Agent zitiert:</translation>
    </message>
    <message>
        <source>Read it all</source>
        <translation>Ganz lesen</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Weniger zeigen</translation>
    </message>
    <message>
        <source>the agent says it read this just now</source>
        <translation>laut Agent gerade eben gelesen</translation>
    </message>
    <message>
        <source>the agent says it read this %1 ago</source>
        <translation>laut Agent gelesen, %1 her</translation>
    </message>
    <message>
        <source>then %1 old, the agent said</source>
        <translation>damals %1 alt, laut Agent</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The last day is before the first.</source>
        <translation>Der letzte Tag liegt vor dem ersten.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>The report has the requests that you may see, with their approvals, notes and totals.</source>
        <translation>Der Bericht enthält die Anfragen, die Sie sehen dürfen, mit Freigaben, Notizen und Summen.</translation>
    </message>
    <message>
        <source>Other days</source>
        <translation>Andere Tage</translation>
    </message>
    <message>
        <source>Filed in the period</source>
        <translation>Im Zeitraum eingereicht</translation>
    </message>
    <message>
        <source>Approved in the period</source>
        <translation>Im Zeitraum freigegeben</translation>
    </message>
    <message>
        <source>Executed in the period</source>
        <translation>Im Zeitraum ausgeführt</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FactorDialog</name>
    <message>
        <source>Security key %1</source>
        <translation>Sicherheitsschlüssel %1</translation>
    </message>
    <message>
        <source>Plug in the new key.</source>
        <translation>Schließen Sie den neuen Schlüssel an.</translation>
    </message>
    <message>
        <source>What you call it</source>
        <translation>Wie Sie ihn nennen</translation>
    </message>
    <message>
        <source>Its PIN</source>
        <translation>Seine PIN</translation>
    </message>
    <message>
        <source>Give the key a name.</source>
        <translation>Geben Sie dem Schlüssel einen Namen.</translation>
    </message>
    <message>
        <source>Add a security key</source>
        <translation>Sicherheitsschlüssel hinzufügen</translation>
    </message>
    <message>
        <source>Add this key</source>
        <translation>Diesen Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Approvals that you gave with it, and that have not run, are asked for again.</source>
        <translation>Freigaben, die Sie damit erteilt haben und die noch nicht ausgeführt sind, werden erneut angefordert.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>The code that the app shows</source>
        <translation>Der Code, den die App zeigt</translation>
    </message>
    <message>
        <source>Set up an authenticator app</source>
        <translation>Authenticator-App einrichten</translation>
    </message>
    <message>
        <source>It replaces any earlier one.</source>
        <translation>Sie ersetzt jede frühere.</translation>
    </message>
    <message>
        <source>Use this app</source>
        <translation>Diese App verwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>You then approve and unlock with one touch, and the key&apos;s PIN or your fingerprint.</source>
        <translation>Freigeben und Entsperren geht dann mit einer Berührung und der PIN des Schlüssels oder Ihrem Fingerabdruck.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FactsSection</name>
    <message>
        <source>What Keyturn looked up</source>
        <translation>Was Keyturn nachgeschlagen hat</translation>
    </message>
    <message>
        <source>read by Keyturn just now</source>
        <translation>gerade von Keyturn gelesen</translation>
    </message>
    <message>
        <source>read by Keyturn %1 ago</source>
        <translation>von Keyturn gelesen, %1 her</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>jetzt %1</translation>
    </message>
    <message>
        <source>What the agent looked up</source>
        <translation>Was der Agent nachgeschlagen hat</translation>
    </message>
    <message>
        <source>seen by the gateway</source>
        <translation>vom Gateway gesehen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FileList</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FilterDialog</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Add a filter</source>
        <translation>Filter hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>A request must match all filters. Use * at the end for any text: INV-7* matches INV-71.</source>
        <translation>Alle Filter müssen zutreffen. Ein Wert mit * am Ende steht für alle, die so beginnen.</translation>
    </message>
    <message>
        <source>Amount at least</source>
        <translation>Betrag mindestens</translation>
    </message>
    <message>
        <source>Amount at most</source>
        <translation>Betrag höchstens</translation>
    </message>
    <message>
        <source>To keep it as a view, give it a name</source>
        <translation>Mit einem Namen bleibt es als Ansicht erhalten</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>Freigegeben von</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Parameter, fact, agent or approver</source>
        <translation>Parameter, Fakt, Agent oder Person</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1, as looked up</source>
        <translation>%1, wie nachgeschlagen</translation>
    </message>
    <message>
        <source>Each value needs a field of its own.</source>
        <translation>Jeder Wert braucht ein eigenes Feld.</translation>
    </message>
    <message>
        <source>“%1” is not clear as an amount. Write it as 1480 or 1480.00.</source>
        <translation>„%1“ ist als Betrag nicht eindeutig. Schreiben Sie 1480 oder 1480,00.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FilterMenu</name>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message numerus="yes">
        <source>In the last %Ln day(s)</source>
        <translation>
            <numerusform>In %Ln Tag</numerusform>
            <numerusform>In den letzten %Ln Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Eingereicht</translation>
    </message>
    <message>
        <source>Most urgent first</source>
        <translation>Dringendste zuerst</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Älteste zuerst</translation>
    </message>
    <message>
        <source>Largest amount first</source>
        <translation>Höchster Betrag zuerst</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>Judged by a person</source>
        <translation>Von einem Menschen beurteilt</translation>
    </message>
    <message>
        <source>Approved by a person</source>
        <translation>Von einem Menschen freigegeben</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Evidence requested</source>
        <translation>Belege angefordert</translation>
    </message>
    <message>
        <source>Quickly approved</source>
        <translation>Schnell freigegeben</translation>
    </message>
    <message>
        <source>%1 edited</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>Only with findings</source>
        <translation>Nur mit Befunden</translation>
    </message>
    <message>
        <source>Amount, parameter, fact, agent or approver…</source>
        <translation>Betrag, Parameter, Fakt, Agent oder Person…</translation>
    </message>
    <message>
        <source>Save as a view…</source>
        <translation>Als Ansicht speichern…</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FindingsPanel</name>
    <message numerus="yes">
        <source>%Ln check(s) passed:</source>
        <translation>
            <numerusform>%Ln Prüfung bestanden:</numerusform>
            <numerusform>%Ln Prüfungen bestanden:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read all, and %Ln more</source>
        <translation>
            <numerusform>Alle lesen, und %Ln weiteren</numerusform>
            <numerusform>Alle lesen, und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Read these in full</source>
        <translation>Vollständig lesen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Findings and checks</source>
        <translation>Befunde und Prüfungen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 (by what the gateway saw)</source>
        <translation>%1 (nach dem, was das Gateway gesehen hat)</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FreezeDialog</name>
    <message>
        <source>Freeze</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>One agent</source>
        <translation>Einen Agenten</translation>
    </message>
    <message>
        <source>One tool</source>
        <translation>Ein Werkzeug</translation>
    </message>
    <message>
        <source>What to freeze</source>
        <translation>Was angehalten wird</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Sein Name</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing that a freeze covers starts, even if it is approved. What is already running goes on and is verified.</source>
        <translation>Was ein Stopp umfasst, startet nicht, auch wenn es freigegeben ist. Was schon läuft, läuft weiter und wird geprüft.</translation>
    </message>
    <message>
        <source>Everything is frozen.</source>
        <translation>Alles ist angehalten.</translation>
    </message>
    <message>
        <source>The agent %1 is frozen.</source>
        <translation>Der Agent %1 ist angehalten.</translation>
    </message>
    <message>
        <source>The tool %1 is frozen.</source>
        <translation>Das Werkzeug %1 ist angehalten.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>By %1 at %2.</source>
        <translation>Von %1, %2.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Nothing is frozen.</source>
        <translation>Nichts ist angehalten.</translation>
    </message>
    <message>
        <source>%1 is frozen.</source>
        <translation>%1 ist angehalten.</translation>
    </message>
    <message>
        <source>Find the cause in the server&apos;s log. Then run “keyturn-server recover” on its host.</source>
        <translation>Suchen Sie die Ursache im Protokoll des Servers. Führen Sie dann auf seinem Host „keyturn-server recover“ aus.</translation>
    </message>
    <message>
        <source>Tell an administrator.</source>
        <translation>Informieren Sie die Administration.</translation>
    </message>
    <message>
        <source>What you see may be out of date, and approvals will be asked for again.</source>
        <translation>Was Sie sehen, kann veraltet sein, und Freigaben werden erneut eingeholt.</translation>
    </message>
    <message>
        <source>Approved requests wait until an administrator lifts it.</source>
        <translation>Freigegebene Anfragen warten, bis die Administration den Stopp aufhebt.</translation>
    </message>
    <message>
        <source>The server&apos;s database has gone back in time, so nothing runs.</source>
        <translation>Die Datenbank des Servers ist auf einen früheren Stand zurückgefallen, daher wird nichts ausgeführt.</translation>
    </message>
    <message>
        <source>The server&apos;s database was changed outside Keyturn, so nothing runs.</source>
        <translation>Die Datenbank des Servers wurde außerhalb von Keyturn verändert, daher wird nichts ausgeführt.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::HistoryTable</name>
    <message>
        <source>Filed</source>
        <translation>Eingereicht</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Freigegeben von</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Enter opens a request. Space sorts by the present column.</source>
        <translation>Die Eingabetaste öffnet eine Anfrage. Die Leertaste sortiert nach der aktuellen Spalte.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::InboxPane</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>As a batch…</source>
        <translation>Als Stapel…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Filter and sort</source>
        <translation>Filtern und sortieren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message numerus="yes">
        <source>More than %Ln request(s)</source>
        <translation>
            <numerusform>Mehr als %Ln Anfrage</numerusform>
            <numerusform>Mehr als %Ln Anfragen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln Anfrage</numerusform>
            <numerusform>%Ln Anfragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Only recent requests: the search failed.</source>
        <translation>Nur neuere Anfragen: Die Suche schlug fehl.</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>Die Suche schlug fehl</translation>
    </message>
    <message>
        <source>No requests could be loaded</source>
        <translation>Es ließen sich keine Anfragen laden</translation>
    </message>
    <message>
        <source>They appear as soon as the server answers.</source>
        <translation>Sie erscheinen, sobald der Server antwortet.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Fetching your requests from the server.</source>
        <translation>Ihre Anfragen werden vom Server geholt.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Try fewer words or filters.</source>
        <translation>Versuchen Sie es mit weniger Wörtern oder Filtern.</translation>
    </message>
    <message>
        <source>History searches all requests.</source>
        <translation>Der Verlauf durchsucht alle Anfragen.</translation>
    </message>
    <message>
        <source>Nothing here</source>
        <translation>Hier ist nichts</translation>
    </message>
    <message>
        <source>Name, invoice, amount</source>
        <translation>Name, Rechnung, Betrag</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Payment run…</source>
        <translation>Zahlungslauf…</translation>
    </message>
    <message>
        <source>As a list</source>
        <translation>Als Liste</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Als Tabelle</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::InsightsPage</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>The chart&apos;s figures</source>
        <translation>Die Zahlen des Diagramms</translation>
    </message>
    <message>
        <source>Click a bar, or press Enter on a figure, to see its requests.</source>
        <translation>Klicken Sie auf einen Balken oder drücken Sie auf einer Zahl die Eingabetaste, um die Anfragen zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Letzter %Ln Tag</numerusform>
            <numerusform>Letzte %Ln Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln week(s)</source>
        <translation>
            <numerusform>Letzte %Ln Woche</numerusform>
            <numerusform>Letzte %Ln Wochen</numerusform>
        </translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Alle Werkzeuge</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>Try a policy…</source>
        <translation>Richtlinie erproben…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>The figures could not be loaded.</source>
        <translation>Die Zahlen konnten nicht geladen werden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) in this period.</source>
        <translation>
            <numerusform>%Ln Anfrage in diesem Zeitraum.</numerusform>
            <numerusform>%Ln Anfragen in diesem Zeitraum.</numerusform>
        </translation>
    </message>
    <message>
        <source>They include the demo&apos;s generated history, which no one really decided.</source>
        <translation>Darunter ist der erzeugte Verlauf der Demo, über den niemand wirklich entschieden hat.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Money that agents asked to pay out, in the requests that were filed in this period.</source>
        <translation>Geld, das Agenten auszahlen wollten, in den Anfragen dieses Zeitraums.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::InvitationDialog</name>
    <message>
        <source>Paste the invitation that your administrator sent you.</source>
        <translation>Fügen Sie die Einladung ein, die Sie von der Verwaltung erhalten haben.</translation>
    </message>
    <message>
        <source>Set up and sign in</source>
        <translation>Einrichten und anmelden</translation>
    </message>
    <message>
        <source>Accept an invitation</source>
        <translation>Einladung annehmen</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Neues Passwort</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>The code that the app shows</source>
        <translation>Der Code, den die App zeigt</translation>
    </message>
    <message>
        <source>This invitation is not complete.</source>
        <translation>Das ist keine vollständige Einladung.</translation>
    </message>
    <message>
        <source>An invitation begins with keyturn-invitation: and ends with :end</source>
        <translation>Sie beginnt mit keyturn-invitation: und endet mit :end</translation>
    </message>
    <message>
        <source>Checking the server…</source>
        <translation>Der Server wird geprüft…</translation>
    </message>
    <message>
        <source>The server does not have the key that the invitation names. Tell your administrator.</source>
        <translation>Der Server hat nicht den Schlüssel, den die Einladung nennt. Verständigen Sie die Verwaltung.</translation>
    </message>
    <message>
        <source>A password has at least %1 characters.</source>
        <translation>Ein Passwort hat mindestens %1 Zeichen.</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Die beiden Passwörter unterscheiden sich.</translation>
    </message>
    <message>
        <source>You are not signed in.</source>
        <translation>Sie sind nicht angemeldet.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the phone&apos;s clock.</source>
        <translation>Der Code ist falsch. Prüfen Sie die Uhr des Telefons.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::KeychainBanner</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Ohne ihn fortfahren</translation>
    </message>
    <message>
        <source>Your key and sign-in stay in memory, nothing is cached, and you must sign in again next time.</source>
        <translation>Schlüssel und Anmeldung bleiben im Arbeitsspeicher, nichts wird zwischengespeichert, und Sie müssen sich nächstes Mal neu anmelden.</translation>
    </message>
    <message>
        <source>Waiting for the keychain.</source>
        <translation>Warten auf den Schlüsselbund.</translation>
    </message>
    <message>
        <source>If your system asks you to unlock it, do that now.</source>
        <translation>Wenn Ihr System Sie auffordert, ihn zu entsperren, tun Sie das jetzt.</translation>
    </message>
    <message>
        <source>The keychain is locked.</source>
        <translation>Der Schlüsselbund ist gesperrt.</translation>
    </message>
    <message>
        <source>Unlock it, and try again. Until then:</source>
        <translation>Entsperren Sie ihn und versuchen Sie es erneut. Bis dahin gilt:</translation>
    </message>
    <message>
        <source>This desktop has no keychain.</source>
        <translation>Dieser Desktop hat keinen Schlüsselbund.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ListEditor</name>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Remove selected rows</source>
        <translation>Gewählte Zeilen entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Find among %Ln row(s)</source>
        <translation>
            <numerusform>In %Ln Zeile suchen</numerusform>
            <numerusform>In %Ln Zeilen suchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::LockPage</name>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Keyturn is locked</source>
        <translation>Keyturn ist gesperrt</translation>
    </message>
    <message>
        <source>Nothing waits for you.</source>
        <translation>Nichts wartet auf Sie.</translation>
    </message>
    <message>
        <source>Still locked.</source>
        <translation>Weiterhin gesperrt.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::MainWindow</name>
    <message>
        <source>Keyturn demo</source>
        <translation>Keyturn-Demo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>That link names no request.</source>
        <translation>Dieser Link nennt keine Anfrage.</translation>
    </message>
    <message>
        <source>That link was not opened.</source>
        <translation>Dieser Link wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>You have no account on %1.</source>
        <translation>Sie haben kein Konto auf %1.</translation>
    </message>
    <message>
        <source>Read what AI agents propose, and approve, edit or reject it.</source>
        <translation>Lesen, was KI-Agenten vorschlagen, und es freigeben, ändern oder ablehnen.</translation>
    </message>
    <message>
        <source>Open on a private demo server, which ends with the window.</source>
        <translation>Mit einem eigenen Demo-Server öffnen, der mit dem Fenster endet.</translation>
    </message>
    <message>
        <source>The demo&apos;s job: tour, refunds, payments or prices.</source>
        <translation>Die Aufgabe der Demo: tour, refunds, payments oder prices.</translation>
    </message>
    <message>
        <source>A keyturn:// link to open.</source>
        <translation>Ein keyturn://-Link, der geöffnet werden soll.</translation>
    </message>
    <message>
        <source>Keyturn is already running, and does not answer.</source>
        <translation>Keyturn läuft bereits und antwortet nicht.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::MenuBar</name>
    <message>
        <source>&amp;Account</source>
        <translation>&amp;Konto</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>Wechseln zu</translation>
    </message>
    <message>
        <source>Lock when idle for</source>
        <translation>Bei Untätigkeit sperren nach</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Request</source>
        <translation>An&amp;frage</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Design des Systems</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::MoneyOverview</name>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>What ran.</source>
        <translation>Was ausgeführt wurde.</translation>
    </message>
    <message>
        <source>What people rejected or recalled.</source>
        <translation>Was abgelehnt oder zurückgerufen wurde.</translation>
    </message>
    <message>
        <source>By how much edits changed the amounts that ran.</source>
        <translation>Um wie viel Änderungen die ausgeführten Beträge korrigiert haben.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Filed by a person</source>
        <translation>Von einer Person eingereicht</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Gezahlt</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::NoteDialog</name>
    <message>
        <source>Request more evidence</source>
        <translation>Belege anfordern</translation>
    </message>
    <message>
        <source>A note to the agent, if the names above do not say it all</source>
        <translation>Eine Notiz an den Agenten, falls die Namen oben nicht genügen</translation>
    </message>
    <message>
        <source>Send to the agent</source>
        <translation>An den Agenten senden</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Klären</translation>
    </message>
    <message>
        <source>Where did you look, and what did you find?</source>
        <translation>Wo haben Sie nachgesehen, und was haben Sie gefunden?</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ParameterModel</name>
    <message>
        <source>each; %1 in all</source>
        <translation>je Datensatz; %1 insgesamt</translation>
    </message>
    <message>
        <source>Added by %1</source>
        <translation>Ergänzt von %1</translation>
    </message>
    <message numerus="yes">
        <source>Had %Ln entries; changed by %1</source>
        <translation>
            <numerusform>Hatte %Ln Eintrag; geändert von %1</numerusform>
            <numerusform>Hatte %Ln Einträge; geändert von %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) changed by %1</source>
        <translation>
            <numerusform>%Ln Wert geändert von %1</numerusform>
            <numerusform>%Ln Werte geändert von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Was %1; changed by %2</source>
        <translation>War %1; geändert von %2</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln mehr</numerusform>
            <numerusform>und %Ln mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The amount was %1</source>
        <translation>Der Betrag war %1</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ParameterTable</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::PlanSummary</name>
    <message>
        <source>Not listed here:</source>
        <translation>Hier nicht aufgeführt:</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Stop managing</source>
        <translation>Nicht mehr verwalten</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Change output</source>
        <translation>Ausgabe ändern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more change(s)</source>
        <translation>
            <numerusform>%Ln weitere Änderung</numerusform>
            <numerusform>%Ln weitere Änderungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::PolicyEditor</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Discard my changes</source>
        <translation>Meine Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Try it on history</source>
        <translation>Am Verlauf erproben</translation>
    </message>
    <message>
        <source>Propose…</source>
        <translation>Vorschlagen…</translation>
    </message>
    <message>
        <source>Edit the policy</source>
        <translation>Richtlinie bearbeiten</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln day(s)</source>
        <translation>
            <numerusform>Der letzte %Ln Tag</numerusform>
            <numerusform>Die letzten %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>The draft of the policy</source>
        <translation>Der Entwurf der Richtlinie</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Backtest</source>
        <translation>Rückrechnung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>This is your earlier draft.</source>
        <translation>Dies ist Ihr früherer Entwurf.</translation>
    </message>
    <message>
        <source>The policy has changed since you began this draft.</source>
        <translation>Seit Sie diesen Entwurf begonnen haben, ist eine andere Richtlinie in Kraft getreten.</translation>
    </message>
    <message>
        <source>Look under Changes to see what your draft would undo.</source>
        <translation>Unter Änderungen sehen Sie, was Ihr Entwurf zurücknehmen würde.</translation>
    </message>
    <message>
        <source>The draft could not be checked.</source>
        <translation>Der Entwurf konnte nicht geprüft werden.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>No errors and no warnings.</source>
        <translation>Keine Fehler und keine Warnungen.</translation>
    </message>
    <message>
        <source>This policy has no tests. Add [[cases]] tables at its end.</source>
        <translation>Diese Richtlinie hat keine Tests. Fügen Sie am Ende [[cases]]-Tabellen an.</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Tests (%1 of %2 pass)</source>
        <translation>Tests (%1 von %2 bestanden)</translation>
    </message>
    <message>
        <source>No rule changes.</source>
        <translation>Keine Regel ändert sich.</translation>
    </message>
    <message>
        <source>Correct the errors first.</source>
        <translation>Beheben Sie zuerst die Fehler.</translation>
    </message>
    <message>
        <source>Changes (%1)</source>
        <translation>Änderungen (%1)</translation>
    </message>
    <message>
        <source>A second administrator approves it.</source>
        <translation>Ein zweiter Administrator gibt sie frei.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>A test fails.</source>
        <translation>Ein Test schlägt fehl.</translation>
    </message>
    <message>
        <source>This is the policy in force.</source>
        <translation>Dies ist die geltende Richtlinie.</translation>
    </message>
    <message>
        <source>Try it on history before you propose it.</source>
        <translation>Erproben Sie sie am Verlauf, bevor Sie sie vorschlagen.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::PracticeButton</name>
    <message>
        <source>End practice</source>
        <translation>Übung beenden</translation>
    </message>
    <message>
        <source>Show results</source>
        <translation>Ergebnisse zeigen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::PracticeDialog</name>
    <message>
        <source>Practice results</source>
        <translation>Ergebnisse der Übung</translation>
    </message>
    <message>
        <source>This account has no mistakes to find in this job</source>
        <translation>Für dieses Konto gibt es in dieser Aufgabe keine Fehler zu finden</translation>
    </message>
    <message>
        <source>Mistakes caught: %1 of %2</source>
        <translation>Gefundene Fehler: %1 von %2</translation>
    </message>
    <message>
        <source>Right requests: %1 approved, %2 rejected or edited, %3 not decided.</source>
        <translation>Richtige Anfragen: %1 freigegeben, %2 abgelehnt oder geändert, %3 nicht entschieden.</translation>
    </message>
    <message>
        <source>Mistakes that you approved</source>
        <translation>Fehler, die Sie freigegeben haben</translation>
    </message>
    <message>
        <source>Right requests that you rejected or edited</source>
        <translation>Richtige Anfragen, die Sie abgelehnt oder geändert haben</translation>
    </message>
    <message>
        <source>Mistakes that you caught</source>
        <translation>Fehler, die Sie gefunden haben</translation>
    </message>
    <message>
        <source>Mistakes that you did not decide</source>
        <translation>Fehler, über die Sie nicht entschieden haben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open card</source>
        <translation>Karte öffnen</translation>
    </message>
    <message>
        <source>The request agreed with its evidence and with the records.</source>
        <translation>Die Anfrage stimmte mit ihren Belegen und den Datensätzen überein.</translation>
    </message>
    <message>
        <source>Keyturn had found this, and said so on top of the card.</source>
        <translation>Keyturn hatte das gefunden und oben auf der Karte gemeldet.</translation>
    </message>
    <message>
        <source>No check finds this. It shows only when you read the evidence.</source>
        <translation>Keine Prüfung findet das. Es zeigt sich erst, wenn Sie die Belege lesen.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ProxyBanner</name>
    <message>
        <source>Proxy user name</source>
        <translation>Proxy-Benutzername</translation>
    </message>
    <message>
        <source>Proxy password</source>
        <translation>Proxy-Passwort</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>The proxy refused that password.</source>
        <translation>Der Proxy hat dieses Passwort abgelehnt.</translation>
    </message>
    <message>
        <source>Your network&apos;s proxy asks who you are.</source>
        <translation>Der Proxy Ihres Netzwerks verlangt eine Anmeldung.</translation>
    </message>
    <message>
        <source>This is not your Keyturn password.</source>
        <translation>Das ist nicht Ihr Keyturn-Passwort.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::QueueList</name>
    <message>
        <source>Queues</source>
        <translation>Listen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln Anfrage</numerusform>
            <numerusform>%Ln Anfragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>Administration</source>
        <translation>Verwaltung</translation>
    </message>
    <message>
        <source>My views</source>
        <translation>Meine Ansichten</translation>
    </message>
    <message>
        <source>Remove this view</source>
        <translation>Diese Ansicht entfernen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RecallStrip</name>
    <message>
        <source>Recall</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Signed; it waits for a second approver.</source>
        <translation>Signiert; die Zweitfreigabe steht aus.</translation>
    </message>
    <message>
        <source>Approved; runs in %1.</source>
        <translation>Freigegeben; läuft in %1 an.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>The request returns to the inbox.</source>
        <translation>Die Anfrage kehrt in den Eingang zurück.</translation>
    </message>
    <message>
        <source>The request is closed, and cannot be opened again.</source>
        <translation>Die Anfrage wird endgültig geschlossen.</translation>
    </message>
    <message>
        <source>Your approval is taken back.</source>
        <translation>Ihre Freigabe ist zurückgenommen.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RejectDialog</name>
    <message numerus="yes">
        <source>Reject %Ln request(s)</source>
        <translation>
            <numerusform>%Ln Anfrage ablehnen</numerusform>
            <numerusform>%Ln Anfragen ablehnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>A reason&apos;s shortcut rejects at once</source>
        <translation>Das Tastenkürzel lehnt sofort ab</translation>
    </message>
    <message>
        <source>You sign each one separately.</source>
        <translation>Jede wird einzeln signiert.</translation>
    </message>
    <message>
        <source>Tell the agent why. It gets your note word for word.</source>
        <translation>Nennen Sie dem Agenten den Grund. Er erhält Ihre Notiz wörtlich.</translation>
    </message>
    <message>
        <source>Write your own reason. The agent gets your text and the ticked reasons.</source>
        <translation>Ihre eigenen Worte. Der Agent erhält sie und die angehakten Gründe.</translation>
    </message>
    <message>
        <source>Selected requests</source>
        <translation>Ausgewählte Anfragen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected.</source>
        <translation>
            <numerusform>%Ln abgelehnt.</numerusform>
            <numerusform>%Ln abgelehnt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln did not go through:</source>
        <translation>
            <numerusform>%Ln ging nicht durch:</numerusform>
            <numerusform>%Ln gingen nicht durch:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RejectReasons</name>
    <message>
        <source>For each request, its own findings</source>
        <translation>Für jede Anfrage ihre eigenen Befunde</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RequestList</name>
    <message>
        <source>No task</source>
        <translation>Keine Aufgabe</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RiskSection</name>
    <message>
        <source>Touches</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Reversible</source>
        <translation>Umkehrbar</translation>
    </message>
    <message>
        <source>Agent&apos;s undo plan</source>
        <translation>Rücknahme laut Agent</translation>
    </message>
    <message>
        <source>Undo plan</source>
        <translation>Rücknahme</translation>
    </message>
    <message>
        <source>Agent&apos;s confidence</source>
        <translation>Konfidenz des Agenten</translation>
    </message>
    <message>
        <source>Risk and rollback</source>
        <translation>Risiko und Rücknahme</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>(agent says %1)</source>
        <translation>(laut Agent %1)</translation>
    </message>
    <message>
        <source>agent says: %1</source>
        <translation>laut Agent: %1</translation>
    </message>
    <message>
        <source>Only reads</source>
        <translation>Liest nur</translation>
    </message>
    <message>
        <source>By a second action</source>
        <translation>Per Gegenbuchung</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Getestet</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht getestet</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RunStepUpDialog</name>
    <message numerus="yes">
        <source>Sign and approve %Ln payment(s)</source>
        <translation>
            <numerusform>%Ln Zahlung signieren und freigeben</numerusform>
            <numerusform>%Ln Zahlungen signieren und freigeben</numerusform>
        </translation>
    </message>
    <message>
        <source>Confirm a payment run</source>
        <translation>Zahlungslauf bestätigen</translation>
    </message>
    <message>
        <source>Others must sign after you.</source>
        <translation>Nach Ihnen müssen weitere signieren.</translation>
    </message>
    <message numerus="yes">
        <source>With your signature, %Ln payment(s) run(s).</source>
        <translation>
            <numerusform>Mit Ihrer Signatur wird %Ln Zahlung ausgeführt.</numerusform>
            <numerusform>Mit Ihrer Signatur werden %Ln Zahlungen ausgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>High impact.</source>
        <translation>Große Tragweite.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln Zahlung</numerusform>
            <numerusform>%Ln Zahlungen</numerusform>
        </translation>
    </message>
    <message>
        <source>None of them has a finding. Each is signed by its own digest.</source>
        <translation>Keine davon hat einen Befund. Jede wird mit ihrer eigenen Prüfsumme signiert.</translation>
    </message>
    <message>
        <source>They cannot be reversed. Type the total in %1 again</source>
        <translation>Sie sind nicht umkehrbar. Tippen Sie die Summe in %1 erneut ein</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Enter does not approve. Click the button, or tab out of the field and press %1.</source>
        <translation>Die Eingabetaste gibt nicht frei. Klicken Sie auf die Schaltfläche, oder verlassen Sie das Feld mit Tab und drücken Sie %1.</translation>
    </message>
    <message>
        <source>One of these payments has changed.</source>
        <translation>Eine dieser Zahlungen hat sich geändert.</translation>
    </message>
    <message>
        <source>Close this and look at the run again.</source>
        <translation>Schließen Sie dies und sehen Sie sich den Lauf erneut an.</translation>
    </message>
    <message>
        <source>Nothing was decided.</source>
        <translation>Nichts wurde entschieden.</translation>
    </message>
    <message>
        <source>That is not the total in %1.</source>
        <translation>Das ist nicht die Summe in %1.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RunSummary</name>
    <message>
        <source>By payee</source>
        <translation>Nach Empfänger</translation>
    </message>
    <message>
        <source>To decide alone</source>
        <translation>Einzeln zu entscheiden</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>It has a note, a comment or an earlier version</source>
        <translation>Sie hat eine Notiz, einen Kommentar oder eine frühere Version</translation>
    </message>
    <message>
        <source>A row cannot show all that matters</source>
        <translation>Eine Zeile kann nicht alles Wichtige zeigen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::SecurityDialog</name>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Add a security key…</source>
        <translation>Sicherheitsschlüssel hinzufügen…</translation>
    </message>
    <message>
        <source>Authenticator app…</source>
        <translation>Authenticator-App…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Keep a second key in a safe place. If you lose your only one, an administrator revokes it, and you add another.</source>
        <translation>Bewahren Sie einen zweiten Schlüssel sicher auf. Wenn Sie Ihren einzigen verlieren, widerruft ihn die Administration, und Sie fügen einen neuen hinzu.</translation>
    </message>
    <message>
        <source>Added on %1.</source>
        <translation>Hinzugefügt am %1.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>You have no security key.</source>
        <translation>Sie haben keinen Sicherheitsschlüssel.</translation>
    </message>
    <message>
        <source>You have an authenticator app.</source>
        <translation>Sie haben eine Authenticator-App.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::SignInPage</name>
    <message>
        <source>Sign in to review what your agents propose.</source>
        <translation>Melden Sie sich an, um die Vorschläge Ihrer Agenten zu prüfen.</translation>
    </message>
    <message>
        <source>As last time, for the same server</source>
        <translation>Wie zuletzt, für denselben Server</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt);;All files (*)</source>
        <translation>Zertifikate (*.pem *.crt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Anmeldung läuft…</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>You are not signed in.</source>
        <translation>Sie sind nicht angemeldet.</translation>
    </message>
    <message>
        <source>Your password was not sent.</source>
        <translation>Ihr Passwort wurde nicht gesendet.</translation>
    </message>
    <message>
        <source>I have an invitation…</source>
        <translation>Ich habe eine Einladung…</translation>
    </message>
    <message>
        <source>Stop waiting for the browser</source>
        <translation>Nicht mehr warten</translation>
    </message>
    <message>
        <source>Use single sign-on</source>
        <translation>Single Sign-on verwenden</translation>
    </message>
    <message>
        <source>The user name, the password or the code is wrong.</source>
        <translation>Benutzername, Passwort oder Code ist falsch.</translation>
    </message>
    <message>
        <source>PIN of your security key</source>
        <translation>PIN Ihres Sicherheitsschlüssels</translation>
    </message>
    <message>
        <source>Authenticator code</source>
        <translation>Code aus der App</translation>
    </message>
    <message>
        <source>Stop waiting for the key</source>
        <translation>Nicht mehr auf den Schlüssel warten</translation>
    </message>
    <message>
        <source>Use my authenticator app</source>
        <translation>Authenticator-App verwenden</translation>
    </message>
    <message>
        <source>Use my security key</source>
        <translation>Sicherheitsschlüssel verwenden</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::StandInDialog</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Policy lets no one stand in for your roles.</source>
        <translation>Die Richtlinie lässt für Ihre Rollen keine Vertretung zu.</translation>
    </message>
    <message>
        <source>Name this stand-in</source>
        <translation>Vertretung benennen</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>Vertretungen</translation>
    </message>
    <message>
        <source>Who signs for you?</source>
        <translation>Wer signiert für Sie?</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>No one stands in at present.</source>
        <translation>Zurzeit gibt es keine Vertretung.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>A stand-in sees and signs what you would, within your limits. When the period is over or is ended, a request that they signed and that has not run starts again.</source>
        <translation>Eine Vertretung sieht und unterzeichnet dasselbe wie Sie, innerhalb Ihrer Limits. Endet der Zeitraum, beginnt eine von ihr unterzeichnete, noch nicht ausgeführte Anfrage von vorn.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::StatusStrip</name>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>Nicht angemeldet</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindet</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::StepUpDialog</name>
    <message>
        <source>Confirm a high-impact approval</source>
        <translation>Freigabe mit großer Tragweite bestätigen</translation>
    </message>
    <message>
        <source>It cannot be reversed. Type the payee again</source>
        <translation>Das ist unumkehrbar. Tippen Sie den Empfänger erneut ein</translation>
    </message>
    <message>
        <source>It cannot be reversed. Type the target again</source>
        <translation>Das ist unumkehrbar. Tippen Sie das Ziel erneut ein</translation>
    </message>
    <message>
        <source>High impact.</source>
        <translation>Große Tragweite.</translation>
    </message>
    <message>
        <source>With your signature, this runs.</source>
        <translation>Mit Ihrer Signatur wird dies ausgeführt.</translation>
    </message>
    <message>
        <source>Sign and approve</source>
        <translation>Signieren und freigeben</translation>
    </message>
    <message>
        <source>Sign and approve %1</source>
        <translation>Signieren und %1 freigeben</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Payee</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>In all on this target</source>
        <translation>Insgesamt zu diesem Ziel</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Keyturn&apos;s own dry run is still missing.</source>
        <translation>Keyturns eigener Probelauf fehlt noch.</translation>
    </message>
    <message>
        <source>Nothing was sent. Check the reason, and sign again.</source>
        <translation>Nichts wurde gesendet. Prüfen Sie die Begründung und signieren Sie erneut.</translation>
    </message>
    <message numerus="yes">
        <source>After you, %Ln more must sign.</source>
        <translation>
            <numerusform>Nach Ihnen muss noch %Ln Person signieren.</numerusform>
            <numerusform>Nach Ihnen müssen noch %Ln Personen signieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your password or PIN was in the reason, and has been taken out.</source>
        <translation>Ihr Passwort oder Ihre PIN stand in der Begründung und wurde entfernt.</translation>
    </message>
    <message>
        <source>Type it exactly as it stands above, with the same capital letters.</source>
        <translation>Geben Sie es genau wie oben ein, mit derselben Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>That is not the payee.</source>
        <translation>Das ist nicht der Empfänger.</translation>
    </message>
    <message>
        <source>That is not the target.</source>
        <translation>Das ist nicht das Ziel.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::StorageBanner</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Drafts and the audit checkpoint cannot be saved on this computer.</source>
        <translation>Entwürfe und der Prüfpunkt lassen sich auf diesem Computer nicht speichern.</translation>
    </message>
    <message>
        <source>Check that the disk has room. They are kept while Keyturn runs.</source>
        <translation>Prüfen Sie, ob der Datenträger Platz hat. Solange Keyturn läuft, bleiben sie erhalten.</translation>
    </message>
    <message>
        <source>Some of what this desktop had saved could not be read.</source>
        <translation>Ein Teil dessen, was dieser Arbeitsplatz gespeichert hatte, war nicht lesbar.</translation>
    </message>
    <message>
        <source>A draft may be lost, or an alarm about the server&apos;s history.</source>
        <translation>Vielleicht ist ein Entwurf verloren oder ein Alarm zum Verlauf des Servers.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::SystemDesktop</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::TakeBackAction</name>
    <message>
        <source>There is no approval to take back.</source>
        <translation>Es gibt keine Freigabe zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>For an approval from before you started Keyturn, open its card.</source>
        <translation>Für eine aus der Zeit vor dem Start von Keyturn öffnen Sie ihre Karte.</translation>
    </message>
    <message>
        <source>Nothing was taken back.</source>
        <translation>Nichts wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>That needs a connection to the server.</source>
        <translation>Dafür ist eine Verbindung zum Server nötig.</translation>
    </message>
    <message>
        <source>It does not have your approval.</source>
        <translation>Sie hat Ihre Freigabe nicht.</translation>
    </message>
    <message>
        <source>Too late to take it back.</source>
        <translation>Zu spät zum Zurücknehmen.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::TeamDialog</name>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Name an owner</source>
        <translation>Zuständige Person benennen</translation>
    </message>
    <message>
        <source>It goes to their inbox, and waits in everyone else&apos;s queue. Others can still decide it.</source>
        <translation>Sie kommt in den Eingang dieser Person und wartet bei allen anderen. Andere können sie weiterhin entscheiden.</translation>
    </message>
    <message>
        <source>The owner is told, and follows it up.</source>
        <translation>Die Person wird benachrichtigt und kümmert sich darum.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>A note, if you wish</source>
        <translation>Eine Notiz, wenn Sie möchten</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>No one</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Put on hold</source>
        <translation>Zurückstellen</translation>
    </message>
    <message>
        <source>No one can approve it, and it does not start, until someone releases it. Approvals stay, and it can still expire.</source>
        <translation>Niemand kann sie freigeben, und sie startet nicht, bis jemand sie wieder aufnimmt. Freigaben bleiben, und sie kann weiterhin ablaufen.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>It is approved, so it runs as soon as you release it.</source>
        <translation>Sie ist freigegeben und wird ausgeführt, sobald Sie sie wieder aufnehmen.</translation>
    </message>
    <message>
        <source>It can then be approved again.</source>
        <translation>Sie kann dann wieder freigegeben werden.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Wieder aufnehmen</translation>
    </message>
    <message>
        <source>Acknowledge with a note</source>
        <translation>Mit Notiz quittieren</translation>
    </message>
    <message>
        <source>It leaves Needs attention.</source>
        <translation>Sie verlässt „Zu klären“.</translation>
    </message>
    <message>
        <source>What was done about it?</source>
        <translation>Was wurde unternommen?</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Quittieren</translation>
    </message>
    <message>
        <source>The tool %1, for all agents</source>
        <translation>Das Werkzeug %1, für alle Agenten</translation>
    </message>
    <message>
        <source>The agent %1, for all its tools</source>
        <translation>Den Agenten %1, für alle seine Werkzeuge</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Nothing that a freeze covers starts, even if it is approved. Only an administrator can lift it.</source>
        <translation>Was angehalten ist, startet nicht, auch wenn es freigegeben ist. Nur ein Administrator kann das aufheben.</translation>
    </message>
    <message>
        <source>What to freeze</source>
        <translation>Was angehalten wird</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Colleagues and the auditor can read it. The agent cannot.</source>
        <translation>Kollegen und die Revision können es lesen. Der Agent nicht.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::Text</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy “%1”</source>
        <translation>„%1“ kopieren</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::TextDialog</name>
    <message>
        <source>Dry run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Find; Enter goes to the next match</source>
        <translation>Suchen; die Eingabetaste springt zum nächsten Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ValueEditor</name>
    <message>
        <source>Read as %1</source>
        <translation>Gelesen als %1</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::WitnessBanner</name>
    <message>
        <source>Copy the checkpoint</source>
        <translation>Prüfpunkt kopieren</translation>
    </message>
    <message>
        <source>Acknowledge as a restore</source>
        <translation>Als Wiederherstellung bestätigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The break is not acknowledged.</source>
        <translation>Der Bruch ist nicht bestätigt.</translation>
    </message>
    <message>
        <source>The server&apos;s history has been changed.</source>
        <translation>Der Verlauf des Servers wurde verändert.</translation>
    </message>
    <message>
        <source>The server&apos;s audit log is signed by an unknown key.</source>
        <translation>Das Prüfprotokoll des Servers ist mit einem unbekannten Schlüssel signiert.</translation>
    </message>
    <message>
        <source>One of your decisions is missing from the audit log.</source>
        <translation>Eine Ihrer Entscheidungen fehlt im Prüfprotokoll.</translation>
    </message>
    <message>
        <source>The server gives no proof of its history.</source>
        <translation>Der Server liefert keinen Beweis für seinen Verlauf.</translation>
    </message>
    <message numerus="yes">
        <source>This desktop saw %Ln entries at %1. Unless a backup was restored, tell your auditor before you decide anything.</source>
        <translation>
            <numerusform>Dieser Arbeitsplatz sah %Ln Eintrag (%1). Falls keine Sicherung eingespielt wurde, verständigen Sie die Revision, bevor Sie etwas entscheiden.</numerusform>
            <numerusform>Dieser Arbeitsplatz sah %Ln Einträge (%1). Falls keine Sicherung eingespielt wurde, verständigen Sie die Revision, bevor Sie etwas entscheiden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server&apos;s history had a break.</source>
        <translation>Der Verlauf des Servers hatte einen Bruch.</translation>
    </message>
    <message>
        <source>The log says that %1 acknowledged it at %2. Confirm that with them.</source>
        <translation>Laut Protokoll hat %1 ihn bestätigt (%2). Fragen Sie dort nach.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::Workspace</name>
    <message>
        <source>That request could not be opened.</source>
        <translation>Diese Anfrage ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Freeze…</source>
        <translation>Anhalten…</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Jetzt versuchen</translation>
    </message>
    <message>
        <source>Cards are as of %1, and cannot be decided.</source>
        <translation>Die Karten haben den Stand %1 und lassen sich nicht entscheiden.</translation>
    </message>
    <message>
        <source>Offline.</source>
        <translation>Offline.</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>Zurück zur Liste</translation>
    </message>
</context>
</TS>
