<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AmountParam</name>
    <message>
        <source>(sent as %1)</source>
        <translation>(transmis comme %1)</translation>
    </message>
</context>
<context>
    <name>CalendarPeriod</name>
    <message>
        <source>This month</source>
        <translation>Ce mois-ci</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Le mois dernier</translation>
    </message>
    <message>
        <source>This quarter</source>
        <translation>Ce trimestre</translation>
    </message>
    <message>
        <source>Last quarter</source>
        <translation>Le trimestre dernier</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Cette année</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>L’année dernière</translation>
    </message>
</context>
<context>
    <name>CardNotices</name>
    <message>
        <source>This request does not match its digest.</source>
        <translation>Cette demande ne correspond pas à son empreinte.</translation>
    </message>
    <message>
        <source>Its content was changed after it was filed, so it is not shown and cannot be signed. Tell your administrator.</source>
        <translation>Son contenu a été modifié après le dépôt&#xa0;: il n’est pas affiché et ne peut pas être signé. Prévenez votre administrateur.</translation>
    </message>
    <message>
        <source>%1 signed, and wrote:</source>
        <translation>%1 a signé et écrit&#xa0;:</translation>
    </message>
    <message>
        <source>Reference: %1.</source>
        <translation>Référence&#xa0;: %1.</translation>
    </message>
    <message>
        <source>An undo has been filed.</source>
        <translation>Une annulation a été déposée.</translation>
    </message>
    <message>
        <source>By %1 at %2.</source>
        <translation>Par %1, %2.</translation>
    </message>
    <message>
        <source>%1 asked the agent for more.</source>
        <translation>%1 a demandé des compléments à l’agent.</translation>
    </message>
    <message>
        <source>%1 asked the agent for %2.</source>
        <translation>%1 a demandé à l’agent&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation>Rien n’a encore été exécuté.</translation>
    </message>
    <message>
        <source>It waits for your own executor to claim it.</source>
        <translation>Elle attend que votre propre exécuteur la prenne en charge.</translation>
    </message>
    <message>
        <source>The approval is used, and the tool has not answered yet.</source>
        <translation>L’approbation est consommée et l’outil n’a pas encore répondu.</translation>
    </message>
    <message>
        <source>Keyturn reads it again until it is confirmed.</source>
        <translation>Keyturn relit le résultat jusqu’à sa confirmation.</translation>
    </message>
    <message>
        <source>It ran, and a second read matches what was approved.</source>
        <translation>Elle a été exécutée et la relecture correspond à ce qui a été approuvé.</translation>
    </message>
    <message>
        <source>The executor says that it ran. Keyturn has not checked that.</source>
        <translation>L’exécuteur dit l’avoir exécutée. Keyturn ne l’a pas vérifié.</translation>
    </message>
    <message>
        <source>It may or may not have happened. Look it up in the tool, and then resolve it here.</source>
        <translation>Elle a peut-être eu lieu. Vérifiez dans l’outil, puis tranchez ici.</translation>
    </message>
    <message>
        <source>Nothing ran.</source>
        <translation>Rien n’a été exécuté.</translation>
    </message>
    <message>
        <source>The agent took it back. Nothing ran.</source>
        <translation>L’agent l’a retirée. Rien n’a été exécuté.</translation>
    </message>
    <message>
        <source>Earlier approvals no longer count.</source>
        <translation>Les approbations antérieures ne comptent plus.</translation>
    </message>
    <message>
        <source>Its card and notes are erased.</source>
        <translation>Sa fiche et ses notes sont effacées.</translation>
    </message>
    <message>
        <source>The retention policy keeps only what ran, and who decided.</source>
        <translation>La règle de conservation ne garde que ce qui a été exécuté, et qui a décidé.</translation>
    </message>
    <message>
        <source>%1 names no account.</source>
        <translation>%1 ne désigne aucun compte.</translation>
    </message>
    <message>
        <source>The agent says that it acts for this person. If that is you, leave it to a colleague.</source>
        <translation>L’agent dit agir pour cette personne. Si c’est vous, laissez un collègue décider.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>The server is newer than this program, which cannot show all of this request.</source>
        <translation>Le serveur est plus récent que ce programme, qui ne peut pas afficher toute la demande.</translation>
    </message>
    <message>
        <source>Changed since Keyturn read it:</source>
        <translation>Modifié depuis la lecture par Keyturn&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln check(s) could not be made:</source>
        <translation>
            <numerusform>%Ln contrôle n’a pas pu être fait&#xa0;:</numerusform>
            <numerusform>%Ln contrôles n’ont pas pu être faits&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 approved anyway:</source>
        <translation>%1 a approuvé quand même&#xa0;:</translation>
    </message>
    <message>
        <source>No one is left who can approve this.</source>
        <translation>Plus personne ne peut l’approuver.</translation>
    </message>
    <message>
        <source>Frozen.</source>
        <translation>Gelée.</translation>
    </message>
    <message>
        <source>Even when approved, it does not run until an administrator lifts the freeze.</source>
        <translation>Même approuvée, elle ne s’exécute pas avant qu’un administrateur lève le gel.</translation>
    </message>
    <message>
        <source>This card may be out of date.</source>
        <translation>Cette fiche est peut-être périmée.</translation>
    </message>
    <message>
        <source>The request may already have run, or been rejected or recalled. Nothing runs during the alarm.</source>
        <translation>La demande a peut-être déjà été exécutée, rejetée ou rappelée. Rien n’est exécuté pendant l’alerte.</translation>
    </message>
    <message>
        <source>Assigned to you.</source>
        <translation>Elle vous est attribuée.</translation>
    </message>
    <message>
        <source>You follow this up.</source>
        <translation>Vous en assurez le suivi.</translation>
    </message>
    <message>
        <source>Assigned to %1.</source>
        <translation>Attribuée à %1.</translation>
    </message>
    <message>
        <source>%1 follows this up.</source>
        <translation>%1 en assure le suivi.</translation>
    </message>
    <message>
        <source>Someone who has signed may have to take their approval back. Or ask an administrator, or reject it so that the agent is told.</source>
        <translation>Un signataire doit peut-être retirer son approbation. Sinon, demandez à un administrateur, ou refusez pour que l’agent le sache.</translation>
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
        <translation>Déposées dès le</translation>
    </message>
    <message>
        <source>%1, median</source>
        <translation>%1, médiane</translation>
    </message>
    <message>
        <source>%1, 90th percentile</source>
        <translation>%1, 90e centile</translation>
    </message>
    <message>
        <source>Time to decision</source>
        <translation>Délai de décision</translation>
    </message>
    <message>
        <source>From filing to the rejection or the last approval.</source>
        <translation>Du dépôt au rejet ou à la dernière approbation.</translation>
    </message>
    <message>
        <source>Waiting and reading</source>
        <translation>Attente et lecture</translation>
    </message>
    <message>
        <source>Reading is the time that the deciding reviewers had the card open. The rest is waiting.</source>
        <translation>La lecture est le temps pendant lequel les décideurs ont eu la fiche ouverte. Le reste est de l’attente.</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90e centile</translation>
    </message>
    <message>
        <source>%1, waiting</source>
        <translation>%1, attente</translation>
    </message>
    <message>
        <source>%1, reading</source>
        <translation>%1, lecture</translation>
    </message>
    <message>
        <source>Edit rate</source>
        <translation>Taux de modification</translation>
    </message>
    <message>
        <source>The share of the reviewed requests that a reviewer edited.</source>
        <translation>Parmi les demandes jugées par une personne, celles qui ont été modifiées.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifiée</translation>
    </message>
    <message>
        <source>Edited parameters</source>
        <translation>Paramètres modifiés</translation>
    </message>
    <message>
        <source>What agents get wrong most.</source>
        <translation>Là où les agents se trompent le plus.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Demandes</translation>
    </message>
    <message>
        <source>Sent back</source>
        <translation>Renvoyées</translation>
    </message>
    <message>
        <source>Requests that were rejected, or for which a reviewer asked for more evidence.</source>
        <translation>Demandes rejetées, ou pour lesquelles d’autres justificatifs ont été demandés.</translation>
    </message>
    <message>
        <source>Evidence requested</source>
        <translation>Justificatifs demandés</translation>
    </message>
    <message>
        <source>Approvals per task</source>
        <translation>Approbations par tâche</translation>
    </message>
    <message>
        <source>How often people were interrupted for each task that was completed.</source>
        <translation>Combien de fois des personnes ont été interrompues par tâche achevée.</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>Approbations</translation>
    </message>
    <message>
        <source>Quick approvals</source>
        <translation>Approbations rapides</translation>
    </message>
    <message>
        <source>Approvals after less than %1 of reading. A batch&apos;s time is shared among its rows.</source>
        <translation>Approbations après moins de %1 de lecture. Le temps d’un lot est réparti entre ses lignes.</translation>
    </message>
    <message>
        <source>Of all approvals</source>
        <translation>De toutes les approbations</translation>
    </message>
    <message>
        <source>Run without a person</source>
        <translation>Exécutées sans personne</translation>
    </message>
    <message>
        <source>The share of the actions that ran with no person&apos;s approval.</source>
        <translation>Parmi les actions exécutées, celles que la politique a laissé passer d’elle-même.</translation>
    </message>
    <message>
        <source>Of all that ran</source>
        <translation>De toutes les exécutions</translation>
    </message>
    <message>
        <source>Expired and failed</source>
        <translation>Expirées et échouées</translation>
    </message>
    <message>
        <source>Requests that no one decided in time, that failed, or whose outcome is still unknown.</source>
        <translation>Demandes que personne n’a tranchées à temps, qui ont échoué ou dont l’issue reste inconnue.</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>How often each check failed, and how often people approved in spite of it. If people often override a check, correct it.</source>
        <translation>Combien de fois chaque contrôle a échoué, et combien de fois la demande a été approuvée quand même. Corrigez un contrôle qui est souvent outrepassé.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>a check</comment>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>Outrepassé</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non contrôlé</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Appliqué</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Can be recalled for %1</source>
        <translation>Révocable pendant %1</translation>
    </message>
    <message>
        <source>Can be recalled until it starts</source>
        <translation>Révocable jusqu’à son lancement</translation>
    </message>
    <message>
        <source>Nothing is signed for content that does not match its digest.</source>
        <translation>Un contenu qui ne correspond pas à son empreinte n’est jamais signé.</translation>
    </message>
    <message>
        <source>Deciding needs a connection to the server. Decisions are never queued.</source>
        <translation>Il faut une connexion au serveur pour décider. Aucune décision n’est mise en attente.</translation>
    </message>
    <message>
        <source>Approval waits for the agent&apos;s new version.</source>
        <translation>L’approbation attend la nouvelle version de l’agent.</translation>
    </message>
    <message>
        <source>The time to approve it has passed.</source>
        <translation>Le délai d’approbation est écoulé.</translation>
    </message>
    <message>
        <source>Some evidence is too old for an approval. Request more evidence.</source>
        <translation>Certains justificatifs sont trop anciens pour approuver. Demandez-en d’autres.</translation>
    </message>
    <message>
        <source>Keyturn&apos;s dry run failed, so it cannot be approved as it is.</source>
        <translation>La simulation de Keyturn a échoué&#xa0;: elle ne peut pas être approuvée en l’état.</translation>
    </message>
    <message>
        <source>Also open with: %1.</source>
        <translation>Également ouverte par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>Approuver %1</translation>
    </message>
    <message>
        <source>No one has signed yet. It needs two people, one of them %1.</source>
        <translation>Personne n’a encore signé. Il faut deux personnes, dont une avec le rôle %1.</translation>
    </message>
    <message>
        <source>No one has signed yet. It needs two different people.</source>
        <translation>Personne n’a encore signé. Il faut deux personnes différentes.</translation>
    </message>
    <message>
        <source>%1 signed this version.</source>
        <translation>%1 a signé cette version.</translation>
    </message>
    <message>
        <source>Still needed: %1.</source>
        <translation>Il manque encore&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Still needed: one more person.</source>
        <translation>Il manque encore une personne.</translation>
    </message>
    <message>
        <source>You proposed this, so another administrator must approve it.</source>
        <translation>Vous l’avez proposé&#xa0;; un autre administrateur doit l’approuver.</translation>
    </message>
    <message>
        <source>Update Keyturn to decide this request.</source>
        <translation>Mettez Keyturn à jour pour décider de cette demande.</translation>
    </message>
    <message>
        <source>Some of them do not wait for a decision. Select only those that do.</source>
        <translation>Elles n’attendent pas toutes une décision.</translation>
    </message>
    <message>
        <source>Approve anyway…</source>
        <translation>Approuver quand même…</translation>
    </message>
    <message>
        <source>It is on hold.</source>
        <translation>Elle est suspendue.</translation>
    </message>
</context>
<context>
    <name>Copying</name>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
</context>
<context>
    <name>DiffWords</name>
    <message>
        <source>Renamed from %1</source>
        <translation>Renommé, anciennement %1</translation>
    </message>
    <message>
        <source>Copied from %1</source>
        <translation>Copié depuis %1</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Mode %1</translation>
    </message>
    <message>
        <source>Mode changes from %1 to %2</source>
        <translation>Le mode passe de %1 à %2</translation>
    </message>
    <message>
        <source>Binary content changes, and cannot be shown</source>
        <translation>Un contenu binaire change et ne peut pas être affiché</translation>
    </message>
    <message>
        <source>Line endings change from %1 to %2</source>
        <translation>Les fins de ligne passent de %1 à %2</translation>
    </message>
    <message>
        <source>no newline at the end</source>
        <translation>pas de saut de ligne à la fin</translation>
    </message>
    <message>
        <source>Newly created</source>
        <translation>Nouvellement créé</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimé</translation>
    </message>
</context>
<context>
    <name>ExportForm</name>
    <message>
        <source>Period report, for a spreadsheet</source>
        <translation>Rapport de période, pour un tableur</translation>
    </message>
    <message>
        <source>Decision dataset, for tuning triage</source>
        <translation>Jeu de données des décisions, pour régler le tri</translation>
    </message>
    <message>
        <source>The whole audit log, with its signed checkpoint</source>
        <translation>Tout le journal d’audit, avec son point de contrôle signé</translation>
    </message>
    <message>
        <source>The server&apos;s public keys, for checking logs and receipts</source>
        <translation>Les clés publiques du serveur, pour vérifier journaux et reçus</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>Include agents&apos; free text, which may quote customers</source>
        <translation>Inclure le texte libre des agents, qui peut citer des clients</translation>
    </message>
</context>
<context>
    <name>FidoJob</name>
    <message>
        <source>No security key is plugged in.</source>
        <translation>Aucune clé de sécurité n’est branchée.</translation>
    </message>
    <message>
        <source>The security key cannot be opened. Another program may be using it, or you may lack the permission.</source>
        <translation>Impossible d’ouvrir la clé de sécurité. Un autre programme l’utilise peut-être, ou vous n’en avez pas le droit.</translation>
    </message>
    <message>
        <source>This key knows only U2F, and cannot check a PIN. Use a FIDO2 key.</source>
        <translation>Cette clé ne connaît que U2F et ne peut pas vérifier de code PIN. Utilisez une clé FIDO2.</translation>
    </message>
    <message>
        <source>Several security keys are plugged in. Leave only the one that you mean.</source>
        <translation>Plusieurs clés de sécurité sont branchées. Ne laissez que celle que vous voulez utiliser.</translation>
    </message>
    <message>
        <source>The PIN is wrong.</source>
        <translation>Le code PIN est incorrect.</translation>
    </message>
    <message numerus="yes">
        <source>The key allows %Ln more attempt(s).</source>
        <translation>
            <numerusform>La clé permet encore %Ln essai.</numerusform>
            <numerusform>La clé permet encore %Ln essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the key&apos;s PIN.</source>
        <translation>Saisissez le code PIN de la clé.</translation>
    </message>
    <message>
        <source>This key has no PIN. Set one with its maker&apos;s program, or in your browser&apos;s settings.</source>
        <translation>Cette clé n’a pas de code PIN. Définissez-en un avec le programme du fabricant ou dans les réglages de votre navigateur.</translation>
    </message>
    <message>
        <source>The PIN was wrong three times. Unplug the key and plug it in again.</source>
        <translation>Le code PIN était incorrect trois fois. Débranchez la clé, puis rebranchez-la.</translation>
    </message>
    <message>
        <source>The key is locked after too many wrong PINs. Use another key, or ask an administrator to revoke this one.</source>
        <translation>La clé est bloquée après trop de codes PIN incorrects. Utilisez une autre clé, ou demandez à un administrateur de révoquer celle-ci.</translation>
    </message>
    <message>
        <source>The key did not recognise the fingerprint. Type its PIN.</source>
        <translation>La clé n’a pas reconnu l’empreinte. Saisissez son code PIN.</translation>
    </message>
    <message>
        <source>The security key that is plugged in does not belong to this account.</source>
        <translation>La clé de sécurité branchée n’appartient pas à ce compte.</translation>
    </message>
    <message>
        <source>You have added this key already. Plug in the new one.</source>
        <translation>Vous avez déjà ajouté cette clé. Branchez la nouvelle.</translation>
    </message>
    <message>
        <source>The key was not touched in time.</source>
        <translation>La clé n’a pas été touchée à temps.</translation>
    </message>
    <message>
        <source>The key&apos;s prompt was cancelled, or the key was not touched in time.</source>
        <translation>La demande de la clé a été annulée, ou la clé n’a pas été touchée à temps.</translation>
    </message>
    <message>
        <source>The security key was unplugged, or has stopped answering.</source>
        <translation>La clé de sécurité a été débranchée ou ne répond plus.</translation>
    </message>
    <message>
        <source>The security key failed: %1</source>
        <translation>Échec de la clé de sécurité&#xa0;: %1</translation>
    </message>
    <message>
        <source>This Windows cannot use security keys. They need Windows 10, version 1903, or later.</source>
        <translation>Ce Windows ne peut pas utiliser de clés de sécurité. Il faut Windows 10, version 1903, ou plus récent.</translation>
    </message>
    <message>
        <source>No security key of this account was found.</source>
        <translation>Aucune clé de sécurité de ce compte n’a été trouvée.</translation>
    </message>
    <message>
        <source>Windows could not use the key. It may have waited too long, or you may have added this key already.</source>
        <translation>Windows n’a pas pu utiliser la clé. L’attente a peut-être été trop longue, ou vous avez déjà ajouté cette clé.</translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message numerus="yes">
        <source>%Ln more at the end of the card.</source>
        <translation>
            <numerusform>%Ln autre en bas de la fiche.</numerusform>
            <numerusform>%Ln autres en bas de la fiche.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
    <message>
        <source>%1 in all on this target</source>
        <translation>%1 au total sur cette cible</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The check “%1” failed.</source>
        <translation>Le contrôle «&#xa0;%1&#xa0;» a échoué.</translation>
    </message>
    <message>
        <source>The quote is not in %1.</source>
        <translation>La citation ne figure pas dans %1.</translation>
    </message>
    <message>
        <source>There is no such source: %1.</source>
        <translation>Cette source n’existe pas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It repeats another request.</source>
        <translation>Elle répète une autre demande.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>not yours to see</source>
        <translation>non visible pour vous</translation>
    </message>
    <message>
        <source>filed %1</source>
        <translation>dépôt %1</translation>
    </message>
    <message>
        <source>of the tool %1</source>
        <translation>de l’outil %1</translation>
    </message>
    <message>
        <source>The other request%1: %2.</source>
        <translation>L’autre demande%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This goes to %1. The other request went to %2%3: %4.</source>
        <translation>Celle-ci va à %1. L’autre demande allait à %2%3&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Together: at least %1.</source>
        <translation>Ensemble&#xa0;: au moins %1.</translation>
    </message>
    <message>
        <source>Together: %1.</source>
        <translation>Ensemble&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Payee or account changed</source>
        <translation>Bénéficiaire ou compte changé</translation>
    </message>
    <message>
        <source>Look-alike letters</source>
        <translation>Caractères trompeurs</translation>
    </message>
    <message>
        <source>Failed</source>
        <comment>a check</comment>
        <translation>Échec</translation>
    </message>
    <message>
        <source>The quote is not in its source</source>
        <translation>La citation n’est pas dans sa source</translation>
    </message>
    <message>
        <source>Source not found</source>
        <translation>Source introuvable</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Doublon</translation>
    </message>
    <message>
        <source>Rejected or recalled before</source>
        <translation>Déjà rejetée</translation>
    </message>
    <message>
        <source>Dry run failed</source>
        <translation>Simulation échouée</translation>
    </message>
    <message>
        <source>Evidence too old</source>
        <translation>Pièces trop anciennes</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non contrôlé</translation>
    </message>
    <message>
        <source>Evidence not fetched</source>
        <translation>Pièce non récupérée</translation>
    </message>
    <message>
        <source>Filed again after an edit</source>
        <translation>Redéposée après modification</translation>
    </message>
    <message>
        <source>Split amount</source>
        <translation>Montant fractionné</translation>
    </message>
    <message>
        <source>Related request</source>
        <translation>Demande liée</translation>
    </message>
    <message>
        <source>The records changed</source>
        <translation>Les données ont changé</translation>
    </message>
    <message>
        <source>Changed by the agent</source>
        <translation>Modifié par l’agent</translation>
    </message>
    <message>
        <source>Dry run missing</source>
        <translation>Simulation en attente</translation>
    </message>
    <message>
        <source>New payee</source>
        <translation>Nouveau bénéficiaire</translation>
    </message>
    <message>
        <source>Missing evidence</source>
        <translation>Justificatifs manquants</translation>
    </message>
    <message>
        <source>Stale evidence</source>
        <translation>Pièces anciennes</translation>
    </message>
    <message>
        <source>Not the first on its target</source>
        <translation>Pas la première sur sa cible</translation>
    </message>
    <message>
        <source>Past a bound</source>
        <translation>Seuil dépassé</translation>
    </message>
    <message>
        <source>No dry run</source>
        <translation>Pas de simulation</translation>
    </message>
    <message>
        <source>Keyturn read %1, and did not find what the agent quotes.</source>
        <translation>Keyturn a lu %1 et n’y a pas trouvé ce que l’agent cite.</translation>
    </message>
    <message>
        <source>Keyturn looked for %1, and there is no such source.</source>
        <translation>Keyturn a cherché %1, et cette source n’existe pas.</translation>
    </message>
    <message>
        <source>Keyturn could not read %1, so it cannot confirm what the agent says.</source>
        <translation>Keyturn n’a pas pu lire %1. Seule la parole de l’agent en répond.</translation>
    </message>
    <message>
        <source>The agent says that its dry run failed.</source>
        <translation>L’agent dit que sa simulation a échoué.</translation>
    </message>
    <message>
        <source>This version has the new dry run. Earlier approvals no longer count.</source>
        <translation>Cette version contient la nouvelle simulation. Les visas antérieurs ne comptent plus.</translation>
    </message>
    <message>
        <source>Nothing runs until people have approved a card that has Keyturn&apos;s own dry run.</source>
        <translation>Rien ne s’exécute avant l’approbation d’une fiche qui contient la simulation de Keyturn.</translation>
    </message>
    <message>
        <source>No tool of this kind has paid %1 before.</source>
        <translation>Aucun outil de ce type n’a encore payé %1.</translation>
    </message>
    <message>
        <source>That includes what is open or has run there. Bounds and limits apply to this sum.</source>
        <translation>Cela inclut ce qui y est en cours ou déjà exécuté. Les seuils et limites s’appliquent à cette somme.</translation>
    </message>
    <message>
        <source>No dry run shows what this will change.</source>
        <translation>Personne n’a vérifié ce que cela va changer.</translation>
    </message>
    <message>
        <source>%1, %2 old</source>
        <translation>%1, il y a %2</translation>
    </message>
    <message>
        <source>%1 mixes alphabets or hides characters, and may not be who it seems.</source>
        <translation>%1 mélange des alphabets ou cache des caractères, et n’est peut-être pas ce qu’il paraît.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more: %1</source>
        <translation>
            <numerusform>%Ln autre&#xa0;: %1</numerusform>
            <numerusform>%Ln autres&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This goes to %1. The other request named no account%2: %3.</source>
        <translation>Celle-ci va à %1. L’autre demande n’indiquait aucun compte%2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>May have been decided already</source>
        <translation>Peut-être déjà traitée</translation>
    </message>
    <message>
        <source>The server&apos;s data was restored. If someone had rejected, recalled or withdrawn this request, that is lost.</source>
        <translation>Les données du serveur ont été restaurées. Si quelqu’un avait rejeté, rappelé ou retiré cette demande, cela est perdu.</translation>
    </message>
    <message>
        <source>The diff does not show everything</source>
        <translation>Le comparatif ne montre pas tout</translation>
    </message>
    <message>
        <source>This is based on what the gateway saw.</source>
        <translation>D’après ce que la passerelle a vu.</translation>
    </message>
    <message>
        <source>Put on hold before</source>
        <translation>Déjà mis en attente</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Copy a value</source>
        <translation>Copier une valeur</translation>
    </message>
    <message>
        <source>Next change in a diff</source>
        <translation>Modification suivante d’un comparatif</translation>
    </message>
    <message>
        <source>Previous change in a diff</source>
        <translation>Modification précédente d’un comparatif</translation>
    </message>
    <message>
        <source>Deciding</source>
        <translation>Décider</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Naviguer</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Shortcuts that decide are off in text fields. Enter and Space never approve.</source>
        <translation>Les raccourcis de décision sont inactifs dans les champs de texte. Entrée et Espace n’approuvent jamais.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Read what AI agents propose, and approve, edit or reject it.</source>
        <translation>Lire ce que proposent les agents d’IA, puis l’approuver, le modifier ou le rejeter.</translation>
    </message>
    <message>
        <source>MIT licence. Built with Qt %1, under the LGPL.</source>
        <translation>Licence MIT. Construit avec Qt %1, sous LGPL.</translation>
    </message>
    <message>
        <source>About Keyturn</source>
        <translation>À propos de Keyturn</translation>
    </message>
    <message>
        <source>Select several, to reject them</source>
        <translation>En choisir plusieurs à rejeter</translation>
    </message>
    <message>
        <source>Colleagues</source>
        <translation>Collègues</translation>
    </message>
</context>
<context>
    <name>NoteForm</name>
    <message>
        <source>It happened, as approved</source>
        <translation>Cela a eu lieu, comme approuvé</translation>
    </message>
    <message>
        <source>It did not happen</source>
        <translation>Cela n’a pas eu lieu</translation>
    </message>
    <message>
        <source>What evidence do you need? Separate names with commas.</source>
        <translation>Que doit fournir l’agent&#xa0;? Séparez les noms par des virgules.</translation>
    </message>
    <message>
        <source>A note is limited to 2,000 characters.</source>
        <translation>Une note est limitée à 2 000 caractères.</translation>
    </message>
</context>
<context>
    <name>QueueWords</name>
    <message>
        <source>Inbox</source>
        <translation>À décider</translation>
    </message>
    <message>
        <source>Second approval</source>
        <translation>Second visa</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>À examiner</translation>
    </message>
    <message>
        <source>Ran automatically</source>
        <translation>Automatiques</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Requests that you can decide appear here as agents file them.</source>
        <translation>Les demandes que vous pouvez trancher arrivent ici dès que les agents les déposent.</translation>
    </message>
    <message>
        <source>Requests that a colleague has signed, and that need you too, appear here.</source>
        <translation>Les demandes signées par un collègue et qui attendent votre visa arrivent ici.</translation>
    </message>
    <message>
        <source>Requests that wait for an agent, a colleague or their turn to run appear here.</source>
        <translation>Les demandes qui attendent un agent, un collègue ou leur exécution arrivent ici.</translation>
    </message>
    <message>
        <source>Failed, expired and unknown outcomes stay here until someone acknowledges them.</source>
        <translation>Les échecs, les expirations et les issues inconnues restent ici jusqu’à leur prise en compte.</translation>
    </message>
    <message>
        <source>Actions that policy lets run without a person appear here.</source>
        <translation>Les actions que la politique laisse s’exécuter sans personne arrivent ici.</translation>
    </message>
    <message>
        <source>Every request that you may see appears here, however old.</source>
        <translation>Toutes les demandes que vous pouvez voir figurent ici, quel que soit leur âge.</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>Mentions</translation>
    </message>
    <message>
        <source>When a colleague writes @ and your name, the request stays here until you answer.</source>
        <translation>Quand un collègue écrit @ et votre nom, la demande reste ici jusqu’à votre réponse.</translation>
    </message>
</context>
<context>
    <name>ReceiptFile</name>
    <message>
        <source>(The JSON receipt has the rest.)</source>
        <translation>(Le reçu JSON contient la suite.)</translation>
    </message>
    <message>
        <source>No receipt was saved.</source>
        <translation>Aucun reçu n’a été enregistré.</translation>
    </message>
    <message>
        <source>The receipt is checked and saved.</source>
        <translation>Le reçu est vérifié et enregistré.</translation>
    </message>
    <message>
        <source>Keyturn receipt</source>
        <translation>Reçu Keyturn</translation>
    </message>
    <message>
        <source>Issued</source>
        <translation>Émis</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Journal d’audit</translation>
    </message>
    <message>
        <source>Entry %1</source>
        <translation>Entrée %1</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Point de contrôle</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Preuve</translation>
    </message>
    <message>
        <source>This page is for reading. The JSON receipt is the proof, and keyturn-cli verify checks it.</source>
        <translation>Cette page sert à la lecture. La preuve est le reçu JSON, que keyturn-cli verify contrôle.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Empreinte</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Politique</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>On behalf of</source>
        <translation>Pour le compte de</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Erased, as the retention policy says.</source>
        <translation>Effacée, selon la règle de conservation.</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Créée</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Agent&apos;s reason</source>
        <translation>Motif de l’agent</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Missing evidence</source>
        <translation>Justificatifs manquants</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Justificatifs</translation>
    </message>
    <message>
        <source>Past a bound</source>
        <translation>Seuil dépassé</translation>
    </message>
    <message>
        <source>Reversible</source>
        <translation>Réversible</translation>
    </message>
    <message>
        <source>Rollback</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Roles then</source>
        <translation>Rôles d’alors</translation>
    </message>
    <message>
        <source>Limit then</source>
        <translation>Plafond d’alors</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Signed in with</source>
        <translation>Connexion par</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Exécutant</translation>
    </message>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln tentative</numerusform>
            <numerusform>%Ln tentatives</numerusform>
        </translation>
    </message>
    <message>
        <source>Second read</source>
        <translation>Seconde lecture</translation>
    </message>
    <message>
        <source>with fresh credentials</source>
        <translation>après une nouvelle authentification</translation>
    </message>
    <message>
        <source>Update Keyturn to read it.</source>
        <translation>Mettez Keyturn à jour pour la lire.</translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation>Contrôle&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Faits</translation>
    </message>
    <message>
        <source>Read by Keyturn, %1</source>
        <translation>Lus par Keyturn, %1</translation>
    </message>
    <message>
        <source>In spite of</source>
        <translation>Malgré</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Commentaires</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payé</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>Exécutée</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Approuvée par</translation>
    </message>
    <message>
        <source>Policy, with no person</source>
        <translation>La politique, sans intervention humaine</translation>
    </message>
    <message>
        <source>Keyturn account</source>
        <translation>Compte Keyturn</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Suppléance</translation>
    </message>
    <message>
        <source>From %1 until %2</source>
        <translation>Du %1 au %2</translation>
    </message>
    <message>
        <source>Confirmed by</source>
        <translation>Confirmé par</translation>
    </message>
    <message>
        <source>Security key</source>
        <translation>Clé de sécurité</translation>
    </message>
</context>
<context>
    <name>RequestRow</name>
    <message>
        <source>Digest mismatch</source>
        <translation>Empreinte erronée</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln enregistrement</numerusform>
            <numerusform>%Ln enregistrements</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>il y a %1</translation>
    </message>
    <message>
        <source>%1 has it open</source>
        <translation>Ouverte par %1</translation>
    </message>
    <message>
        <source>Can be undone</source>
        <translation>Annulable</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifiée</translation>
    </message>
    <message>
        <source>New evidence</source>
        <translation>Nouvelles pièces</translation>
    </message>
    <message>
        <source>%1 signed</source>
        <translation>%1 a signé</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>et %Ln de plus</numerusform>
            <numerusform>et %Ln de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Pour vous</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Chez %1</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Suspendue</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>En retard</translation>
    </message>
</context>
<context>
    <name>RequestWords</name>
    <message>
        <source>Damaged request</source>
        <translation>Demande endommagée</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %Ln record(s)</source>
        <translation>
            <numerusform>%1 sur %Ln enregistrement</numerusform>
            <numerusform>%1 sur %Ln enregistrements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2, %Ln record(s)</source>
        <translation>
            <numerusform>%1 sur %2, %Ln enregistrement</numerusform>
            <numerusform>%1 sur %2, %Ln enregistrements</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Runs, then notifies</source>
        <translation>Exécute, puis avise</translation>
    </message>
    <message>
        <source>One approver</source>
        <translation>Un visa</translation>
    </message>
    <message>
        <source>Two approvers</source>
        <translation>Deux visas</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Refusée</translation>
    </message>
    <message>
        <source>the agent&apos;s rolling total is used up</source>
        <translation>le total glissant de l’agent est épuisé</translation>
    </message>
    <message>
        <source>there is a related request</source>
        <translation>il existe une demande liée</translation>
    </message>
    <message>
        <source>Keyturn has no clean dry run</source>
        <translation>Keyturn n’a pas de simulation réussie</translation>
    </message>
    <message>
        <source>evidence is missing or stale</source>
        <translation>des justificatifs manquent ou sont anciens</translation>
    </message>
    <message>
        <source>the agent&apos;s confidence is low</source>
        <translation>la confiance de l’agent est faible</translation>
    </message>
    <message>
        <source>it cannot be reversed</source>
        <translation>c’est irréversible</translation>
    </message>
    <message>
        <source>it concerns credentials</source>
        <translation>cela concerne des identifiants</translation>
    </message>
    <message>
        <source>the requester must approve</source>
        <translation>le demandeur doit approuver</translation>
    </message>
    <message>
        <source>an edit raised the total</source>
        <translation>une modification a augmenté le total</translation>
    </message>
    <message>
        <source>an edit added a target</source>
        <translation>une modification a ajouté une cible</translation>
    </message>
    <message>
        <source>an edit changed the payee</source>
        <translation>une modification a changé le bénéficiaire</translation>
    </message>
    <message>
        <source>an edit changed the currency</source>
        <translation>une modification a changé la devise</translation>
    </message>
    <message>
        <source>a new version goes to a person</source>
        <translation>une nouvelle version passe par une personne</translation>
    </message>
    <message>
        <source>an undo goes to a person</source>
        <translation>une annulation passe par une personne</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>En suspens</translation>
    </message>
    <message>
        <source>Needs evidence</source>
        <translation>Pièces attendues</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approuvée</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>En vérification</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Vérifiée</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>Déclarée</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Issue inconnue</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échouée</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetée</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>Révoquée</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirée</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Expirée</translation>
    </message>
    <message>
        <source>It waits for another request on the same target to finish.</source>
        <translation>Elle attend la fin d’une autre demande sur la même cible.</translation>
    </message>
    <message>
        <source>It waits, because the connector does not answer.</source>
        <translation>Elle attend, car le connecteur ne répond pas.</translation>
    </message>
    <message>
        <source>The tool says that it is pending.</source>
        <translation>L’outil indique qu’elle est en suspens.</translation>
    </message>
    <message>
        <source>The tool did not answer.</source>
        <translation>L’outil n’a pas répondu.</translation>
    </message>
    <message>
        <source>The second read did not find it.</source>
        <translation>La relecture ne l’a pas trouvée.</translation>
    </message>
    <message>
        <source>The second read found something other than what was approved.</source>
        <translation>La relecture a trouvé autre chose que ce qui a été approuvé.</translation>
    </message>
    <message>
        <source>The executor reported no outcome in time.</source>
        <translation>L’exécuteur n’a déclaré aucun résultat à temps.</translation>
    </message>
    <message>
        <source>The executor could not tell.</source>
        <translation>L’exécuteur n’a pas su le dire.</translation>
    </message>
    <message>
        <source>The tool declined it, and nothing happened.</source>
        <translation>L’outil l’a refusée et rien ne s’est produit.</translation>
    </message>
    <message>
        <source>The second read says that it failed.</source>
        <translation>La relecture indique un échec.</translation>
    </message>
    <message>
        <source>It went through at first, and a later read says that it failed.</source>
        <translation>Elle a d’abord abouti, mais une relecture ultérieure indique un échec.</translation>
    </message>
    <message>
        <source>The executor reported a failure.</source>
        <translation>L’exécuteur a déclaré un échec.</translation>
    </message>
    <message>
        <source>The records kept changing, and nothing ran.</source>
        <translation>Les données ne cessaient de changer et rien n’a été exécuté.</translation>
    </message>
    <message>
        <source>Policy now refuses it, and nothing ran.</source>
        <translation>La politique la refuse désormais et rien n’a été exécuté.</translation>
    </message>
    <message>
        <source>Its agent may no longer use this tool, and nothing ran.</source>
        <translation>Son agent n’a plus droit à cet outil et rien n’a été exécuté.</translation>
    </message>
    <message>
        <source>Its stored content no longer matches what was signed.</source>
        <translation>Son contenu enregistré ne correspond plus à ce qui a été signé.</translation>
    </message>
    <message>
        <source>A reviewer looked it up.</source>
        <translation>Une personne a vérifié.</translation>
    </message>
    <message>
        <source>No one decided in time, and nothing ran.</source>
        <translation>Personne n’a décidé à temps et rien n’a été exécuté.</translation>
    </message>
    <message>
        <source>It was approved but could not start in time, and nothing ran.</source>
        <translation>Approuvée, elle n’a pas pu démarrer à temps et rien n’a été exécuté.</translation>
    </message>
    <message>
        <source>You can read this request, but none of your roles reviews its tool.</source>
        <translation>Vous pouvez lire cette demande, mais aucun de vos rôles ne couvre son outil.</translation>
    </message>
    <message>
        <source>The total is above your approval limit.</source>
        <translation>Le total dépasse votre plafond d’approbation.</translation>
    </message>
    <message>
        <source>You have signed, and one person counts once.</source>
        <translation>Vous avez signé, et une personne ne compte qu’une fois.</translation>
    </message>
    <message>
        <source>Only someone with the role %1 can give the remaining approval.</source>
        <translation>Seule une personne ayant le rôle %1 peut donner le visa manquant.</translation>
    </message>
    <message>
        <source>Only the person the agent acts for can give the remaining approval.</source>
        <translation>Seule la personne pour qui l’agent agit peut donner le visa manquant.</translation>
    </message>
    <message>
        <source>Rejected or recalled before</source>
        <translation>Déjà rejetée</translation>
    </message>
    <message>
        <source>Payee changed</source>
        <translation>Bénéficiaire changé</translation>
    </message>
    <message>
        <source>Filed again after an edit</source>
        <translation>Redéposée après modification</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Doublon</translation>
    </message>
    <message>
        <source>Split amount</source>
        <translation>Montant fractionné</translation>
    </message>
    <message>
        <source>Same target</source>
        <translation>Même cible</translation>
    </message>
    <message>
        <source>Same payee</source>
        <translation>Même bénéficiaire</translation>
    </message>
    <message>
        <source>Filed by %1</source>
        <translation>Déposée par %1</translation>
    </message>
    <message>
        <source>New version from %1</source>
        <translation>Nouvelle version de %1</translation>
    </message>
    <message>
        <source>Edited by %1</source>
        <translation>Modifiée par %1</translation>
    </message>
    <message>
        <source>The records changed</source>
        <translation>Les données ont changé</translation>
    </message>
    <message>
        <source>Policy became stricter</source>
        <translation>La politique s’est durcie</translation>
    </message>
    <message>
        <source>An approver no longer has the authority</source>
        <translation>Un signataire n’est plus habilité</translation>
    </message>
    <message>
        <source>There is a newer version. Read the card again.</source>
        <translation>Il existe une version plus récente. Relisez la fiche.</translation>
    </message>
    <message>
        <source>There is no such request, or it is not yours to see.</source>
        <translation>Cette demande n’existe pas, ou vous n’y avez pas accès.</translation>
    </message>
    <message>
        <source>The server is overloaded. Nothing was done; try again.</source>
        <translation>Le serveur est surchargé. Rien n’a été fait&#xa0;; réessayez.</translation>
    </message>
    <message>
        <source>The password is wrong.</source>
        <translation>Le mot de passe est incorrect.</translation>
    </message>
    <message>
        <source>After five failures, this account is paused for 15 minutes.</source>
        <translation>Après cinq échecs, ce compte est suspendu pendant 15 minutes.</translation>
    </message>
    <message>
        <source>an edit changed the account</source>
        <translation>une modification a changé le compte</translation>
    </message>
    <message>
        <source>an edit added an entry to %1</source>
        <translation>une modification a ajouté une entrée à %1</translation>
    </message>
    <message>
        <source>an edit changed %1</source>
        <translation>une modification a changé %1</translation>
    </message>
    <message>
        <source>The tool could not accept it yet. Nothing has run, and Keyturn tries again.</source>
        <translation>L’outil n’a pas encore pu l’accepter. Rien n’a été exécuté, et Keyturn réessaie.</translation>
    </message>
    <message>
        <source>Update Keyturn to see the cause.</source>
        <translation>Mettez Keyturn à jour pour voir la cause.</translation>
    </message>
    <message>
        <source>You cannot approve this. Update Keyturn to see why.</source>
        <translation>Vous ne pouvez pas l’approuver. Mettez Keyturn à jour pour en voir la raison.</translation>
    </message>
    <message>
        <source>Related request</source>
        <translation>Demande liée</translation>
    </message>
    <message>
        <source>Keyturn now has its own dry run</source>
        <translation>Keyturn a maintenant sa propre simulation</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>Nouvelle version</translation>
    </message>
    <message>
        <source>Payee or account changed</source>
        <translation>Bénéficiaire ou compte changé</translation>
    </message>
    <message>
        <source>Account changed</source>
        <translation>Compte modifié</translation>
    </message>
    <message>
        <source>Update to decide</source>
        <translation>Mettre à jour pour décider</translation>
    </message>
    <message>
        <source>Update to read</source>
        <translation>Mettre à jour pour lire</translation>
    </message>
    <message>
        <source>Keyturn could not confirm the evidence</source>
        <translation>Keyturn n’a pas pu confirmer les preuves</translation>
    </message>
    <message>
        <source>the check “%1” failed</source>
        <translation>le contrôle « %1 » a échoué</translation>
    </message>
    <message>
        <source>the check “%1” could not be made</source>
        <translation>le contrôle « %1 » n’a pas pu être fait</translation>
    </message>
    <message>
        <source>A check has another result</source>
        <translation>Un contrôle a un autre résultat</translation>
    </message>
    <message>
        <source>that is the rule for this tool</source>
        <translation>c’est la règle pour cet outil</translation>
    </message>
    <message>
        <source>it is within the ceiling of %1</source>
        <translation>le plafond de %1 est respecté</translation>
    </message>
    <message>
        <source>it is within the ceiling</source>
        <translation>le plafond est respecté</translation>
    </message>
    <message>
        <source>it is above %1</source>
        <translation>le montant dépasse %1</translation>
    </message>
    <message>
        <source>it is outside the ceiling</source>
        <translation>le plafond est dépassé</translation>
    </message>
    <message>
        <source>it is past the bound “%1”</source>
        <translation>le seuil «&#xa0;%1&#xa0;» est dépassé</translation>
    </message>
    <message>
        <source>a rule applies that this version of Keyturn does not know</source>
        <translation>une règle inconnue de cette version de Keyturn s’applique</translation>
    </message>
    <message>
        <source>the previous version needed it</source>
        <translation>la version précédente l’exigeait</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1, car %2</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Approuvée par %1</translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation>Rejetée par %1</translation>
    </message>
    <message>
        <source>%1 asked for more evidence</source>
        <translation>%1 a demandé d’autres justificatifs</translation>
    </message>
    <message>
        <source>%1 asked for %2</source>
        <translation>%1 a demandé %2</translation>
    </message>
    <message>
        <source>Recalled by %1</source>
        <translation>Révoquée par %1</translation>
    </message>
    <message>
        <source>%1 took their approval back</source>
        <translation>%1 a retiré son approbation</translation>
    </message>
    <message>
        <source>Decided by %1</source>
        <translation>Décidé par %1</translation>
    </message>
    <message>
        <source>%1 found that it happened</source>
        <translation>%1 a constaté que cela a eu lieu</translation>
    </message>
    <message>
        <source>%1 found that it did not happen</source>
        <translation>%1 a constaté que cela n’a pas eu lieu</translation>
    </message>
    <message>
        <source>%1, as always for this tool</source>
        <translation>%1, comme toujours pour cet outil</translation>
    </message>
    <message>
        <source>The server&apos;s data was restored, so it needs approval again</source>
        <translation>Les données du serveur ont été restaurées : une nouvelle approbation est nécessaire</translation>
    </message>
    <message>
        <source>the server&apos;s data was restored, so check that this has not run before</source>
        <translation>les données du serveur ont été restaurées : vérifiez que cela n’a pas déjà été exécuté</translation>
    </message>
    <message>
        <source>The server&apos;s data was restored, and it may have run in the time that was lost.</source>
        <translation>Les données du serveur ont été restaurées, et elle a pu être exécutée pendant la période perdue.</translation>
    </message>
    <message>
        <source>the step “%1” applies</source>
        <translation>l’étape «&#xa0;%1&#xa0;» s’applique</translation>
    </message>
    <message numerus="yes">
        <source>%Ln approver(s), by the steps for this request</source>
        <translation>
            <numerusform>%Ln approbateur, selon les étapes de cette demande</numerusform>
            <numerusform>%Ln approbateurs, selon les étapes de cette demande</numerusform>
        </translation>
    </message>
    <message>
        <source>It waits, because it is frozen.</source>
        <translation>Elle attend, car elle est gelée.</translation>
    </message>
    <message>
        <source>It waits, because it is on hold.</source>
        <translation>Elle attend, car elle est suspendue.</translation>
    </message>
    <message>
        <source>The agent acts for you, or for the person you stand in for. A colleague must edit or approve this.</source>
        <translation>L’agent agit pour vous, ou pour la personne que vous suppléez. Un collègue doit la modifier ou l’approuver.</translation>
    </message>
    <message>
        <source>You can read it and comment. None of its steps needs your role.</source>
        <translation>Vous pouvez la lire et la commenter. Aucune de ses étapes ne vous revient.</translation>
    </message>
    <message>
        <source>Another role must sign the current step.</source>
        <translation>L’étape en cours ne vous revient pas.</translation>
    </message>
    <message>
        <source>A later step needs you, so a colleague signs first.</source>
        <translation>Une étape ultérieure a besoin de vous&#xa0;; un collègue signe donc d’abord.</translation>
    </message>
    <message>
        <source>You and the other signer are vouched for by the same administrator, and nobody else. A second administrator must confirm that account.</source>
        <translation>Un seul administrateur répond à la fois de vous et de l’autre signataire. Un second doit confirmer ce compte.</translation>
    </message>
    <message>
        <source>Put on hold before</source>
        <translation>Déjà mis en attente</translation>
    </message>
    <message>
        <source>The code is wrong, or was used already.</source>
        <translation>Le code est incorrect ou a déjà servi.</translation>
    </message>
    <message>
        <source>The password or the code is wrong.</source>
        <translation>Le mot de passe ou le code est incorrect.</translation>
    </message>
    <message>
        <source>An administrator must confirm your account before you can approve this.</source>
        <translation>Un administrateur doit confirmer votre compte avant que vous puissiez approuver ceci.</translation>
    </message>
</context>
<context>
    <name>RuleTables</name>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Who approves</source>
        <translation>Qui approuve</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Approves up to</source>
        <translation>Approuve jusqu’à</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>Suppléants</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Titulaires</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>No one</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Above %1</source>
        <translation>Au-delà de %1</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>En général</translation>
    </message>
    <message>
        <source>Clean, and within its ceiling</source>
        <translation>Sans constat, et sous son plafond</translation>
    </message>
    <message>
        <source>Clean, and at most %1</source>
        <translation>Sans constat, et au plus %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The check “%1” fails</source>
        <translation>Le contrôle «&#xa0;%1&#xa0;» échoue</translation>
    </message>
    <message>
        <source>Always, since it cannot be reversed</source>
        <translation>Toujours, car c’est irréversible</translation>
    </message>
    <message>
        <source>Whenever it needs two people</source>
        <translation>Chaque fois qu’il faut deux personnes</translation>
    </message>
    <message>
        <source>Step “%1”: %2</source>
        <translation>Étape «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Update Keyturn to see this rule</source>
        <translation>Mettez Keyturn à jour pour voir cette règle</translation>
    </message>
    <message>
        <source>The approver gives fresh credentials</source>
        <translation>L’approbateur s’identifie à nouveau</translation>
    </message>
    <message>
        <source>One of them is %1</source>
        <translation>L’une d’elles est %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1</source>
        <translation>
            <numerusform>%Ln parmi %1</numerusform>
            <numerusform>%Ln parmi %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; after %2 also %3</source>
        <translation>%1&#xa0;; après %2, aussi %3</translation>
    </message>
    <message>
        <source>%1, by the steps</source>
        <translation>%1, selon les étapes</translation>
    </message>
    <message>
        <source>or</source>
        <translation>ou</translation>
    </message>
    <message>
        <source>Whenever it needs fresh credentials</source>
        <translation>Quand il faut s’identifier à nouveau</translation>
    </message>
    <message>
        <source>The approver uses a security key</source>
        <translation>L’approbateur utilise une clé de sécurité</translation>
    </message>
</context>
<context>
    <name>Sections</name>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Appareils</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Politique</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>A change waits for a second administrator. Revoking takes effect at once.</source>
        <translation>Une modification attend un second administrateur. Une révocation agit aussitôt.</translation>
    </message>
    <message>
        <source>A second administrator approves a new policy. They see what it changes, and a backtest.</source>
        <translation>Un second administrateur approuve une nouvelle politique, au vu de ses différences et d’un essai sur l’historique.</translation>
    </message>
    <message>
        <source>Changes from the server&apos;s command line had no second administrator, and are marked.</source>
        <translation>Les modifications faites en ligne de commande sur le serveur n’ont pas eu de second administrateur, et sont signalées.</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>First sign-in</source>
        <translation>Première connexion</translation>
    </message>
    <message>
        <source>Last sign-in</source>
        <translation>Dernière connexion</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Révoqué</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Actif</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Ligne de commande</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>Courriel</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rôles</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Acts for</source>
        <translation>Agit pour</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Jusqu’au</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Executor</source>
        <translation>Exécutant</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Expirée</translation>
    </message>
    <message>
        <source>No token yet</source>
        <translation>Pas encore de jeton</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Password and code</source>
        <translation>Mot de passe et code</translation>
    </message>
    <message>
        <source>Single sign-on</source>
        <translation>Authentification unique</translation>
    </message>
    <message>
        <source>Account added</source>
        <translation>Compte ajouté</translation>
    </message>
    <message>
        <source>Account changed</source>
        <translation>Compte modifié</translation>
    </message>
    <message>
        <source>Account revoked</source>
        <translation>Compte révoqué</translation>
    </message>
    <message>
        <source>Device revoked</source>
        <translation>Appareil révoqué</translation>
    </message>
    <message>
        <source>Credentials reset</source>
        <translation>Identifiants réinitialisés</translation>
    </message>
    <message>
        <source>Invitation or token made</source>
        <translation>Invitation ou jeton créé</translation>
    </message>
    <message>
        <source>Invitation accepted</source>
        <translation>Invitation acceptée</translation>
    </message>
    <message>
        <source>Backup restored</source>
        <translation>Sauvegarde restaurée</translation>
    </message>
    <message>
        <source>New policy</source>
        <translation>Nouvelle politique</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Gelé</translation>
    </message>
    <message>
        <source>Freeze lifted</source>
        <translation>Gel levé</translation>
    </message>
    <message>
        <source>New server keys</source>
        <translation>Nouvelles clés du serveur</translation>
    </message>
    <message>
        <source>Break acknowledged</source>
        <translation>Rupture reconnue</translation>
    </message>
    <message>
        <source>Not yet invited</source>
        <translation>Pas encore invité</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Alarm about the database</source>
        <translation>Alerte sur la base de données</translation>
    </message>
    <message>
        <source>Who approves what</source>
        <translation>Qui approuve quoi</translation>
    </message>
    <message>
        <source>If several lines of a tool apply, the strictest one counts. Steps replace the usual roles, and are signed in this order.</source>
        <translation>Parmi les lignes d’un outil, la plus stricte qui s’applique l’emporte. Les étapes se signent dans cet ordre et remplacent les rôles habituels.</translation>
    </message>
    <message>
        <source>Who holds each role, how much they may approve, and who may stand in for them.</source>
        <translation>Qui tient chaque rôle, jusqu’où il peut approuver, et qui peut le suppléer.</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Nom affiché</translation>
    </message>
    <message>
        <source>Stand-in named</source>
        <translation>Suppléant désigné</translation>
    </message>
    <message>
        <source>Delegation ended</source>
        <translation>Suppléance terminée</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programmes</translation>
    </message>
    <message>
        <source>Revoking a device or a security key cancels its approvals that have not run. A revoked device is signed out.</source>
        <translation>Révoquer un appareil ou une clé de sécurité annule ses approbations non exécutées et déconnecte l’appareil.</translation>
    </message>
    <message>
        <source>Security key: %1</source>
        <translation>Clé de sécurité&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Lecteur</translation>
    </message>
    <message>
        <source>not confirmed</source>
        <translation>non confirmé</translation>
    </message>
    <message>
        <source>New device</source>
        <translation>Nouvel appareil</translation>
    </message>
    <message>
        <source>Security key added</source>
        <translation>Clé de sécurité ajoutée</translation>
    </message>
    <message>
        <source>Security key removed</source>
        <translation>Clé de sécurité retirée</translation>
    </message>
    <message>
        <source>Authenticator app added</source>
        <translation>Application d’authentification ajoutée</translation>
    </message>
    <message>
        <source>Account confirmed</source>
        <translation>Compte confirmé</translation>
    </message>
    <message>
        <source>only %1 vouches for it</source>
        <translation>garanti seulement par %1</translation>
    </message>
</context>
<context>
    <name>ServerWords</name>
    <message>
        <source>Expected at least %1 characters, not %2.</source>
        <translation>Au moins %1 caractères attendus, et non %2.</translation>
    </message>
    <message>
        <source>The limit is %1 characters; this has %2.</source>
        <translation>La limite est de %1 caractères&#xa0;; ceci en a %2.</translation>
    </message>
    <message>
        <source>Expected at least %1 entries, not %2.</source>
        <translation>Au moins %1 entrées attendues, et non %2.</translation>
    </message>
    <message>
        <source>The limit is %1 entries; this has %2.</source>
        <translation>La limite est de %1 entrées&#xa0;; ceci en a %2.</translation>
    </message>
    <message>
        <source>Expected at least %1 fields, not %2.</source>
        <translation>Au moins %1 champs attendus, et non %2.</translation>
    </message>
    <message>
        <source>The limit is %1 fields; this has %2.</source>
        <translation>La limite est de %1 champs&#xa0;; ceci en a %2.</translation>
    </message>
    <message>
        <source>This must not be empty.</source>
        <translation>Ceci ne doit pas être vide.</translation>
    </message>
    <message>
        <source>Expected at least %1.</source>
        <translation>Au moins %1 attendu.</translation>
    </message>
    <message>
        <source>Expected at most %1.</source>
        <translation>Au plus %1 attendu.</translation>
    </message>
    <message>
        <source>Expected more than %1.</source>
        <translation>Plus de %1 attendu.</translation>
    </message>
    <message>
        <source>Expected less than %1.</source>
        <translation>Moins de %1 attendu.</translation>
    </message>
    <message>
        <source>Expected a multiple of %1.</source>
        <translation>Un multiple de %1 est attendu.</translation>
    </message>
    <message>
        <source>A number with bounds is limited to 18 digits and 18 places.</source>
        <translation>Un nombre borné est limité à 18 chiffres et 18 décimales.</translation>
    </message>
    <message>
        <source>Expected a date such as 2026-03-31.</source>
        <translation>Une date comme 2026-03-31 est attendue.</translation>
    </message>
    <message>
        <source>Expected an RFC 3339 timestamp with an offset, such as 2026-03-31T09:30:00Z.</source>
        <translation>Un horodatage avec fuseau est attendu, comme 2026-03-31T09:30:00Z.</translation>
    </message>
    <message>
        <source>Expected an e-mail address.</source>
        <translation>Une adresse e-mail est attendue.</translation>
    </message>
    <message>
        <source>Expected an absolute URI.</source>
        <translation>Une adresse complète (URI) est attendue.</translation>
    </message>
    <message>
        <source>Expected a UUID.</source>
        <translation>Un UUID est attendu.</translation>
    </message>
    <message>
        <source>Expected text that matches %1</source>
        <translation>Un texte conforme à ce motif est attendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Expected a decimal such as &quot;1480.5&quot;, with a point and no grouping, and at most %1 digits before the point and %2 after it. Nothing is rounded.</source>
        <translation>Un nombre d’au plus %1 chiffres avant la virgule et %2 après est attendu. Rien n’est arrondi.</translation>
    </message>
    <message>
        <source>Expected one of %1.</source>
        <translation>L’une de ces valeurs est attendue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No value is allowed here.</source>
        <translation>Aucune valeur n’est permise ici.</translation>
    </message>
    <message>
        <source>The entries must all differ.</source>
        <translation>Les entrées doivent toutes être différentes.</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 est obligatoire.</translation>
    </message>
    <message>
        <source>This field is unknown. The known ones are: %1.</source>
        <translation>Ce champ est inconnu. Les champs connus sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This name is not allowed.</source>
        <translation>Ce nom n’est pas permis.</translation>
    </message>
    <message>
        <source>No entry is of the kind that this list must contain.</source>
        <translation>Aucune entrée n’est du type que cette liste doit contenir.</translation>
    </message>
    <message>
        <source>This value is of a kind that the schema excludes.</source>
        <translation>Le schéma exclut une telle valeur.</translation>
    </message>
    <message>
        <source>This fits none of the allowed forms. %1</source>
        <translation>Ceci ne correspond à aucune des formes permises. %1</translation>
    </message>
    <message>
        <source>This fits several of the allowed forms, and must fit exactly one.</source>
        <translation>Ceci correspond à plusieurs formes permises, et doit correspondre à une seule.</translation>
    </message>
    <message>
        <source>The parameters give the %1 %2, but the connector&apos;s preview says %3.</source>
        <translation>Les paramètres donnent pour %1 la valeur %2, mais l’aperçu du connecteur dit %3.</translation>
    </message>
    <message>
        <source>Expected a current ISO 4217 currency code, such as USD.</source>
        <translation>Un code de devise ISO 4217 en vigueur est attendu, comme USD.</translation>
    </message>
    <message>
        <source>It is in %1, which is not this tool&apos;s fixed currency.</source>
        <translation>C’est en %1, qui n’est pas la devise fixe de cet outil.</translation>
    </message>
    <message>
        <source>The %1 cannot be blank, and the limit is %2 characters.</source>
        <translation>%1 ne peut pas être vide, et la limite est de %2 caractères.</translation>
    </message>
    <message>
        <source>Expected a list of one or more records.</source>
        <translation>Une liste d’au moins un enregistrement est attendue.</translation>
    </message>
    <message>
        <source>A record&apos;s name cannot be blank, and the limit is 512 characters.</source>
        <translation>Le nom d’un enregistrement ne peut pas être vide, et la limite est de 512 caractères.</translation>
    </message>
    <message>
        <source>This record is already in the list.</source>
        <translation>Cet enregistrement est déjà dans la liste.</translation>
    </message>
    <message>
        <source>The total is wrong. %1</source>
        <translation>Le total est faux. %1</translation>
    </message>
    <message>
        <source>It is not a number.</source>
        <translation>Ce n’est pas un nombre.</translation>
    </message>
    <message>
        <source>Expected an amount above zero.</source>
        <translation>Un montant supérieur à zéro est attendu.</translation>
    </message>
    <message>
        <source>Expected a whole number of the currency&apos;s smallest unit, such as cents.</source>
        <translation>Un nombre entier de la plus petite unité de la devise est attendu, comme des centimes.</translation>
    </message>
    <message>
        <source>%1 has %2 decimal places. Nothing is rounded.</source>
        <translation>%1 a %2 décimales. Rien n’est arrondi.</translation>
    </message>
    <message>
        <source>The total is limited to 18 digits.</source>
        <translation>Le total est limité à 18 chiffres.</translation>
    </message>
    <message>
        <source>This tool is limited to %1 records; this touches %2.</source>
        <translation>Cet outil est limité à %1 enregistrements&#xa0;; ceci en touche %2.</translation>
    </message>
    <message>
        <source>The dry run failed: %1</source>
        <translation>L’essai à blanc a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>This fails the check %1.</source>
        <translation>Ceci échoue au contrôle %1.</translation>
    </message>
    <message>
        <source>Policy refuses this, by its bound %1.</source>
        <translation>La politique refuse ceci, en raison de la borne %1.</translation>
    </message>
    <message>
        <source>Policy refuses this tool.</source>
        <translation>La politique refuse cet outil.</translation>
    </message>
    <message>
        <source>This is older than the limit of %1. Retrieve it again.</source>
        <translation>Ceci dépasse l’âge limite de %1. Il faut le récupérer à nouveau.</translation>
    </message>
    <message>
        <source>A request is limited to %1 versions.</source>
        <translation>Une demande est limitée à %1 versions.</translation>
    </message>
    <message>
        <source>This edit changes nothing.</source>
        <translation>Cette modification ne change rien.</translation>
    </message>
    <message>
        <source>Retype the payee, or else the target, or else the tool&apos;s name.</source>
        <translation>Retapez le bénéficiaire, sinon la cible, sinon le nom de l’outil.</translation>
    </message>
    <message>
        <source>The evidence %1 is too old for an approval. Request more evidence.</source>
        <translation>Le justificatif %1 est trop ancien pour approuver. Demandez d’autres justificatifs.</translation>
    </message>
    <message>
        <source>This is over five minutes from the server&apos;s time, %1.</source>
        <translation>Ceci s’écarte de plus de cinq minutes de l’heure du serveur, %1.</translation>
    </message>
    <message>
        <source>This decision needs a note.</source>
        <translation>Cette décision demande une note.</translation>
    </message>
    <message>
        <source>Name what is wanted, or write a note.</source>
        <translation>Indiquez ce qui manque, ou écrivez une note.</translation>
    </message>
    <message>
        <source>It is on hold. Release it first.</source>
        <translation>La demande est suspendue. Levez d’abord la suspension.</translation>
    </message>
    <message>
        <source>You have no approval on this version that you could take back.</source>
        <translation>Vous n’avez aucune approbation à retirer sur cette version.</translation>
    </message>
    <message>
        <source>Policy demands a security key for this approval.</source>
        <translation>La politique exige une clé de sécurité pour cette approbation.</translation>
    </message>
    <message>
        <source>This needs your security key.</source>
        <translation>Il faut votre clé de sécurité.</translation>
    </message>
    <message>
        <source>The total is above your approval limit.</source>
        <translation>Le total dépasse votre plafond d’approbation.</translation>
    </message>
    <message>
        <source>Together with the other requests on its target, the total is above your approval limit.</source>
        <translation>Avec les autres demandes sur cette cible, le total dépasse votre plafond d’approbation.</translation>
    </message>
    <message>
        <source>Name someone who can give the next approval.</source>
        <translation>Désignez quelqu’un qui peut donner la prochaine approbation.</translation>
    </message>
    <message>
        <source>Name someone who reviews this request.</source>
        <translation>Désignez quelqu’un qui examine cette demande.</translation>
    </message>
    <message>
        <source>It is on hold already.</source>
        <translation>La demande est déjà suspendue.</translation>
    </message>
    <message>
        <source>It is not on hold.</source>
        <translation>La demande n’est pas suspendue.</translation>
    </message>
    <message>
        <source>A request is limited to %1 comments.</source>
        <translation>Une demande est limitée à %1 commentaires.</translation>
    </message>
    <message>
        <source>Say why it is on hold.</source>
        <translation>Dites pourquoi elle est suspendue.</translation>
    </message>
    <message>
        <source>A comment needs text.</source>
        <translation>Un commentaire doit avoir un texte.</translation>
    </message>
    <message>
        <source>The end must be in the future, and after the start.</source>
        <translation>La fin doit être dans le futur, et après le début.</translation>
    </message>
    <message>
        <source>Policy allows a stand-in for at most %1.</source>
        <translation>La politique permet une suppléance d’au plus %1.</translation>
    </message>
    <message>
        <source>Policy does not let this person stand in for any of your roles.</source>
        <translation>La politique ne permet à cette personne de vous suppléer dans aucun de vos rôles.</translation>
    </message>
    <message>
        <source>A person is limited to %1 delegations. End one first.</source>
        <translation>Une personne est limitée à %1 suppléances. Terminez-en d’abord une.</translation>
    </message>
    <message>
        <source>Say why. The administrator who lifts the freeze reads this.</source>
        <translation>Dites pourquoi. L’administrateur qui lève le gel le lira.</translation>
    </message>
    <message>
        <source>Another administrator must first confirm your account.</source>
        <translation>Un autre administrateur doit d’abord confirmer votre compte.</translation>
    </message>
    <message>
        <source>A name has up to 128 letters from A to Z, digits and the marks . _ @ + -</source>
        <translation>Un nom a jusqu’à 128 lettres de A à Z, chiffres et signes . _ @ + -</translation>
    </message>
    <message>
        <source>A display name has up to %1 characters on one line, with no hidden ones and no mix of alphabets.</source>
        <translation>Un nom affiché a jusqu’à %1 caractères sur une ligne, sans caractère caché ni mélange d’alphabets.</translation>
    </message>
    <message>
        <source>None of your groups or application roles has a role in Keyturn.</source>
        <translation>Aucun de vos groupes ou rôles d’application n’a de rôle dans Keyturn.</translation>
    </message>
    <message>
        <source>This server has no single sign-on.</source>
        <translation>Ce serveur n’a pas d’authentification unique.</translation>
    </message>
    <message>
        <source>This invitation is used, replaced or older than seven days. Ask for a new one.</source>
        <translation>Cette invitation est utilisée, remplacée ou vieille de plus de sept jours. Demandez-en une nouvelle.</translation>
    </message>
    <message>
        <source>Someone else signed in at the provider.</source>
        <translation>Quelqu’un d’autre s’est connecté chez le fournisseur.</translation>
    </message>
    <message>
        <source>This answer of the key was used already, or came too late. Try again.</source>
        <translation>Cette réponse de la clé a déjà servi, ou est arrivée trop tard. Réessayez.</translation>
    </message>
    <message>
        <source>The key&apos;s counter has gone back, so the key may have been copied. Tell an administrator.</source>
        <translation>Le compteur de la clé a reculé&#xa0;; elle a peut-être été copiée. Prévenez un administrateur.</translation>
    </message>
    <message>
        <source>This is not one of your security keys.</source>
        <translation>Ce n’est pas l’une de vos clés de sécurité.</translation>
    </message>
    <message>
        <source>A person is limited to %1 security keys. Remove one first.</source>
        <translation>Une personne est limitée à %1 clés de sécurité. Retirez-en d’abord une.</translation>
    </message>
    <message>
        <source>The key&apos;s answer is for another address. Connect to this server as %1.</source>
        <translation>La réponse de la clé vaut pour une autre adresse. Connectez-vous à ce serveur par %1.</translation>
    </message>
    <message>
        <source>A search is limited to %1 filters and %2 characters in them.</source>
        <translation>Une recherche est limitée à %1 filtres, et à %2 caractères dans ceux-ci.</translation>
    </message>
    <message>
        <source>A search is limited to %1 words and %2 characters.</source>
        <translation>Une recherche est limitée à %1 mots et %2 caractères.</translation>
    </message>
    <message>
        <source>Expected %1, not %2.</source>
        <translation>Le type %1 est attendu, et non %2.</translation>
    </message>
</context>
<context>
    <name>SignInForm</name>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>https://keyturn.example.com</source>
        <translation>https://keyturn.example.com</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>Fichier de l’AC</translation>
    </message>
    <message>
        <source>Only for a server with a private CA</source>
        <translation>Seulement pour une AC privée</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>Nom d’utilisateur</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Authenticator code</source>
        <translation>Code de l’application</translation>
    </message>
</context>
<context>
    <name>Tally</name>
    <message numerus="yes">
        <source>%Ln request(s) to decide</source>
        <translation>
            <numerusform>%Ln demande à trancher</numerusform>
            <numerusform>%Ln demandes à trancher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln outcome(s) to look into</source>
        <translation>
            <numerusform>%Ln résultat à examiner</numerusform>
            <numerusform>%Ln résultats à examiner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln action(s) ran automatically</source>
        <translation>
            <numerusform>%Ln action exécutée automatiquement</numerusform>
            <numerusform>%Ln actions exécutées automatiquement</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mention(s) by colleagues</source>
        <translation>
            <numerusform>%Ln mention par un collègue</numerusform>
            <numerusform>%Ln mentions par des collègues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TeamWords</name>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>%1 (Keyturn could not tell whether it applies)</source>
        <translation>%1 (Keyturn n’a pas pu déterminer si elle s’applique)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln people</source>
        <translation>
            <numerusform>%Ln personne</numerusform>
            <numerusform>%Ln personnes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 signed; %2</source>
        <translation>signée par %1&#xa0;; %2</translation>
    </message>
    <message>
        <source>overdue</source>
        <translation>en retard</translation>
    </message>
    <message>
        <source>you, for %1 until %2</source>
        <translation>vous, pour %1 jusqu’au %2</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln signature(s) needed)</source>
        <translation>
            <numerusform>%1 (%Ln signature requise)</numerusform>
            <numerusform>%1 (%Ln signatures requises)</numerusform>
        </translation>
    </message>
    <message>
        <source>You sign for %1 until %2.</source>
        <translation>Vous signez pour %1 jusqu’au %2.</translation>
    </message>
    <message>
        <source>from %1 until %2</source>
        <translation>du %1 au %2</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>jusqu’au %1</translation>
    </message>
    <message>
        <source>You stand in for %1 %2</source>
        <translation>Vous suppléez %1 %2</translation>
    </message>
    <message>
        <source>%1 stands in for you %2</source>
        <translation>%1 vous supplée %2</translation>
    </message>
    <message>
        <source>%1 stands in for %2 %3</source>
        <translation>%1 supplée %2 %3</translation>
    </message>
    <message>
        <source>%1 added a note to the approval</source>
        <translation>%1 a joint une note à l’approbation</translation>
    </message>
    <message>
        <source>%1 took it on</source>
        <translation>%1 l’a prise en charge</translation>
    </message>
    <message>
        <source>%1 assigned it to %2</source>
        <translation>%1 l’a attribuée à %2</translation>
    </message>
    <message>
        <source>%1 ended the assignment</source>
        <translation>%1 a retiré l’attribution</translation>
    </message>
    <message>
        <source>%1 put it on hold</source>
        <translation>%1 l’a suspendue</translation>
    </message>
    <message>
        <source>%1 released it</source>
        <translation>%1 l’a reprise</translation>
    </message>
    <message>
        <source>%1 noted what was done about it</source>
        <translation>%1 a noté la suite donnée</translation>
    </message>
    <message>
        <source>%1 froze %2</source>
        <translation>%1 a gelé %2</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>The server&apos;s answer cannot be read. It may be newer than this program.</source>
        <translation>La réponse du serveur est illisible. Il est peut-être plus récent que ce programme.</translation>
    </message>
    <message>
        <source>The server&apos;s address must look like https://keyturn.example.com.</source>
        <translation>L’adresse du serveur doit ressembler à https://keyturn.example.com.</translation>
    </message>
    <message>
        <source>The CA file %1 cannot be read: %2</source>
        <translation>Le fichier d’AC %1 est illisible&#xa0;: %2</translation>
    </message>
    <message>
        <source>The CA file %1 holds no certificate in PEM form.</source>
        <translation>Le fichier d’AC %1 ne contient aucun certificat au format PEM.</translation>
    </message>
    <message>
        <source>The proxy asks for a user name and a password.</source>
        <translation>Le proxy demande un nom d’utilisateur et un mot de passe.</translation>
    </message>
    <message>
        <source>The server at %1 is not running, or refuses connections.</source>
        <translation>Le serveur %1 est arrêté ou refuse les connexions.</translation>
    </message>
    <message>
        <source>The server at %1 did not answer in time.</source>
        <translation>Le serveur %1 n’a pas répondu à temps.</translation>
    </message>
    <message>
        <source>The server at %1 cannot be reached: %2.</source>
        <translation>Le serveur %1 est injoignable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2, and not as a Keyturn server does.</source>
        <translation>%1 a répondu par le statut HTTP %2, et non comme un serveur Keyturn.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made. Check the address and the port.</source>
        <translation>Aucune connexion sécurisée à %1 n’a pu être établie. Vérifiez l’adresse et le port.</translation>
    </message>
    <message>
        <source>The certificate of %1 has expired, or is not valid yet. Check this computer&apos;s clock, then tell your administrator.</source>
        <translation>Le certificat de %1 a expiré ou n’est pas encore valide. Vérifiez l’horloge de cet ordinateur, puis prévenez votre administrateur.</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is for another host than %1. Check the address.</source>
        <translation>Le certificat du serveur vaut pour un autre hôte que %1. Vérifiez l’adresse.</translation>
    </message>
    <message>
        <source>The certificate of %1 comes from an issuer that is not trusted. Ask your administrator for the server&apos;s CA file.</source>
        <translation>Le certificat de %1 provient d’un émetteur non reconnu. Demandez le fichier d’AC du serveur à votre administrateur.</translation>
    </message>
</context>
<context>
    <name>TypedValue</name>
    <message>
        <source>Write this as JSON: text in quotes, a number, true, false, null, […] or {…}.</source>
        <translation>Écrivez ceci en JSON&#xa0;: texte entre guillemets, nombre, true, false, null, […] ou {…}.</translation>
    </message>
    <message>
        <source>Write one of: %1.</source>
        <translation>Écrivez l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This could be read in two ways. Write %1, or %2.</source>
        <translation>Cela peut se lire de deux façons. Écrivez %1 ou %2.</translation>
    </message>
    <message>
        <source>This names another currency than %1.</source>
        <translation>Ceci désigne une autre devise que %1.</translation>
    </message>
    <message>
        <source>This is not a number.</source>
        <translation>Ceci n’est pas un nombre.</translation>
    </message>
    <message>
        <source>This must be a whole number. Nothing is rounded.</source>
        <translation>Il faut un nombre entier. Rien n’est arrondi.</translation>
    </message>
    <message numerus="yes">
        <source>This can have at most %n decimal place(s). Nothing is rounded.</source>
        <translation>
            <numerusform>%n décimale au plus. Rien n’est arrondi.</numerusform>
            <numerusform>%n décimales au plus. Rien n’est arrondi.</numerusform>
        </translation>
    </message>
    <message>
        <source>This number has too many digits.</source>
        <translation>Ce nombre a trop de chiffres.</translation>
    </message>
    <message>
        <source>Give a currency first.</source>
        <translation>Indiquez d’abord une devise.</translation>
    </message>
</context>
<context>
    <name>ValueWords</name>
    <message>
        <source>d MMM yyyy</source>
        <comment>the form of a date</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>keyturn::client::OidcBrowserFlow</name>
    <message>
        <source>The browser did not come back in time.</source>
        <translation>Le navigateur n’est pas revenu à temps.</translation>
    </message>
    <message>
        <source>The provider&apos;s page could not be opened in a browser.</source>
        <translation>La page du fournisseur n’a pas pu s’ouvrir dans un navigateur.</translation>
    </message>
    <message>
        <source>You can close this page, and go back to Keyturn.</source>
        <translation>Vous pouvez fermer cette page et revenir à Keyturn.</translation>
    </message>
    <message>
        <source>The provider says: %1</source>
        <translation>Le fournisseur indique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Other programs use all the ports that the provider allows: %1.</source>
        <translation>D’autres programmes occupent tous les ports que le fournisseur autorise&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>keyturn::client::Session</name>
    <message>
        <source>This computer was asleep, and is catching up.</source>
        <translation>Cet ordinateur était en veille et se met à jour.</translation>
    </message>
    <message>
        <source>Update Keyturn to decide this request. Nothing was signed.</source>
        <translation>Mettez Keyturn à jour pour décider de cette demande. Rien n’a été signé.</translation>
    </message>
    <message>
        <source>This request does not match its digest, so nothing was signed.</source>
        <translation>Cette demande ne correspond pas à son empreinte&#xa0;: rien n’a été signé.</translation>
    </message>
</context>
<context>
    <name>keyturn::client::SignIn</name>
    <message>
        <source>Your sign-in has ended. Sign in again to go on.</source>
        <translation>Votre connexion a pris fin. Reconnectez-vous pour continuer.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::AccountBanner</name>
    <message>
        <source>I know of this</source>
        <translation>Je suis au courant</translation>
    </message>
    <message>
        <source>Your account is not confirmed yet.</source>
        <translation>Votre compte n’est pas encore confirmé.</translation>
    </message>
    <message>
        <source>If you did not do this or ask for it, tell two of your administrators at once.</source>
        <translation>Si vous ne l’avez ni fait ni demandé, prévenez tout de suite deux administrateurs.</translation>
    </message>
    <message>
        <source>Set up a security key or an authenticator app.</source>
        <translation>Configurez une clé de sécurité ou une application d’authentification.</translation>
    </message>
    <message>
        <source>High-impact approvals need one. You find this under Account, Security.</source>
        <translation>Les approbations à fort impact en demandent une. Voir Compte, Sécurité.</translation>
    </message>
    <message>
        <source>Your credentials were reset: %1.</source>
        <translation>Vos identifiants ont été réinitialisés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A new device has signed in as you: %1.</source>
        <translation>Un nouvel appareil s’est connecté à votre compte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A security key was added: %1.</source>
        <translation>Une clé de sécurité a été ajoutée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only %1 vouches for your account.</source>
        <translation>Votre compte n’est garanti que par %1.</translation>
    </message>
    <message>
        <source>To approve together with them, or with others in the same position, show a second administrator this code: %1</source>
        <translation>Pour approuver avec cette personne, ou avec d’autres dans la même situation, montrez ce code à un second administrateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Until then, you cannot give every kind of approval. Show this code to an administrator: %1</source>
        <translation>D’ici là, vous ne pouvez pas donner toutes les approbations. Montrez ce code à un administrateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>You have no role yet.</source>
        <translation>Vous n’avez pas encore de rôle.</translation>
    </message>
    <message>
        <source>Ask an administrator for one.</source>
        <translation>Demandez-en un à un administrateur.</translation>
    </message>
    <message>
        <source>An administrator revoked a security key of yours: %1.</source>
        <translation>Un administrateur a révoqué l’une de vos clés de sécurité&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::Actions</name>
    <message>
        <source>Add an account…</source>
        <translation>Ajouter un compte…</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Se déconnecter</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Next free request</source>
        <translation>Demande libre suivante</translation>
    </message>
    <message>
        <source>Previous free request</source>
        <translation>Demande libre précédente</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>Rejeter…</translation>
    </message>
    <message>
        <source>Request more evidence…</source>
        <translation>Demander des pièces…</translation>
    </message>
    <message>
        <source>Edit then approve…</source>
        <translation>Modifier, approuver…</translation>
    </message>
    <message>
        <source>Recall my last approval</source>
        <translation>Révoquer ma dernière approbation</translation>
    </message>
    <message>
        <source>Review as a batch…</source>
        <translation>Examiner par lot…</translation>
    </message>
    <message>
        <source>Open full diff</source>
        <translation>Ouvrir le comparatif</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>Group by task</source>
        <translation>Grouper par tâche</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>About Keyturn</source>
        <translation>À propos de Keyturn</translation>
    </message>
    <message>
        <source>Save the receipt…</source>
        <translation>Enregistrer le reçu…</translation>
    </message>
    <message>
        <source>Save the receipt as PDF…</source>
        <translation>Enregistrer le reçu en PDF…</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Analyses</translation>
    </message>
    <message>
        <source>Administration</source>
        <translation>Administration</translation>
    </message>
    <message>
        <source>Take back my last approval</source>
        <translation>Retirer ma dernière approbation</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Approve with a note…</source>
        <translation>Approuver avec une note…</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commenter</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>Attribuer…</translation>
    </message>
    <message>
        <source>Put on hold…</source>
        <translation>Suspendre…</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Reprendre…</translation>
    </message>
    <message>
        <source>Acknowledge with a note…</source>
        <translation>Prendre acte avec une note…</translation>
    </message>
    <message>
        <source>Freeze its tool or agent…</source>
        <translation>Geler son outil ou son agent…</translation>
    </message>
    <message>
        <source>Stand-ins…</source>
        <translation>Suppléants…</translation>
    </message>
    <message>
        <source>Security…</source>
        <translation>Sécurité…</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ActivityList</name>
    <message>
        <source>In spite of: %1</source>
        <translation>Malgré&#xa0;: %1</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Ce qui a changé</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>version %1</translation>
    </message>
    <message>
        <source>version %1; no longer counts</source>
        <translation>version %1&#xa0;; ne compte plus</translation>
    </message>
    <message>
        <source>with fresh credentials</source>
        <translation>après une nouvelle authentification</translation>
    </message>
    <message>
        <source>Update Keyturn to see this step</source>
        <translation>Mettez Keyturn à jour pour voir cette étape</translation>
    </message>
    <message>
        <source>Card and notes erased</source>
        <translation>Fiche et notes effacées</translation>
    </message>
    <message>
        <source>Sent again under the same key</source>
        <translation>Renvoyée avec la même clé</translation>
    </message>
    <message>
        <source>Acknowledged by %1</source>
        <translation>%1 en a pris acte</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Retenue</translation>
    </message>
    <message>
        <source>The versions could not be loaded.</source>
        <translation>Les versions n’ont pas pu être chargées.</translation>
    </message>
    <message>
        <source>%1 may not see this request, and was not told.</source>
        <translation>%1 ne peut pas voir cette demande et n’a pas reçu d’avis.</translation>
    </message>
    <message>
        <source>The step “%1” is overdue</source>
        <translation>L’étape «&#xa0;%1&#xa0;» est en retard</translation>
    </message>
    <message>
        <source>%1 may now sign it too</source>
        <translation>%1 peut désormais la signer aussi</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ActivityPanel</name>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::AdministrationPage</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Réinitialiser…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Révoquer…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>Propose a file…</source>
        <translation>Proposer un fichier…</translation>
    </message>
    <message>
        <source>The policy in force</source>
        <translation>La politique en vigueur</translation>
    </message>
    <message>
        <source>Administration</source>
        <translation>Administration</translation>
    </message>
    <message>
        <source>Policies (*.toml);;All files (*)</source>
        <translation>Politiques (*.toml);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Invitation…</source>
        <translation>Invitation…</translation>
    </message>
    <message>
        <source>Token…</source>
        <translation>Jeton…</translation>
    </message>
    <message>
        <source>Anyone who has this can sign in as %1. Send it only to that person. It works once, within seven days.</source>
        <translation>Quiconque a ceci peut devenir %1. Envoyez-le à cette seule personne. Il sert une fois, sous sept jours.</translation>
    </message>
    <message>
        <source>The invitation of %1</source>
        <translation>L’invitation de %1</translation>
    </message>
    <message>
        <source>The token of %1</source>
        <translation>Le jeton de %1</translation>
    </message>
    <message>
        <source>Copy and close</source>
        <translation>Copier et fermer</translation>
    </message>
    <message>
        <source>This cannot be undone. What the account approved or filed, and has not run, will not run.</source>
        <translation>C’est définitif. Ce que ce compte a approuvé ou déposé, et qui n’a pas été exécuté, ne le sera pas.</translation>
    </message>
    <message>
        <source>Revoke this device of %1?</source>
        <translation>Révoquer cet appareil de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Revoke %1?</source>
        <translation>Révoquer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Révoquer</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Cela n’a pas fonctionné.</translation>
    </message>
    <message>
        <source>It is shown only once. To get another one, reset the account.</source>
        <translation>L’affichage n’a lieu qu’une fois. En obtenir un autre demande une réinitialisation.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Edit the policy…</source>
        <translation>Modifier la politique…</translation>
    </message>
    <message>
        <source>Confirm…</source>
        <translation>Confirmer…</translation>
    </message>
    <message>
        <source>Ask %1 for the code on their screen, in person or in a call that you make. Take it from no one else. By confirming, you say that this is their account, and their only one.</source>
        <translation>Demandez à %1 le code affiché sur son écran, en personne ou lors d’un appel que vous passez. Ne l’acceptez de personne d’autre. En confirmant, vous attestez que ce compte est le sien, et le seul.</translation>
    </message>
    <message>
        <source>Confirm %1</source>
        <translation>Confirmer %1</translation>
    </message>
    <message>
        <source>The code on their screen</source>
        <translation>Le code affiché sur son écran</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::Alerts</name>
    <message>
        <source>Open Keyturn</source>
        <translation>Ouvrir Keyturn</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>New in Keyturn</source>
        <translation>Du nouveau dans Keyturn</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ApprovalDialog</name>
    <message>
        <source>Approve anyway</source>
        <translation>Approuver quand même</translation>
    </message>
    <message>
        <source>Approve %1 anyway</source>
        <translation>Approuver %1 quand même</translation>
    </message>
    <message>
        <source>Enter does not approve. Click the button, or tab out of the field and press %1.</source>
        <translation>Entrée n’approuve pas. Cliquez sur le bouton, ou quittez le champ avec Tab et appuyez sur %1.</translation>
    </message>
    <message>
        <source>Why is it right despite the findings?</source>
        <translation>Pourquoi est-ce correct malgré tout&#xa0;?</translation>
    </message>
    <message>
        <source>Approve with a note</source>
        <translation>Approuver avec une note</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Approve %1</source>
        <translation>Approuver %1</translation>
    </message>
    <message>
        <source>A note for colleagues, if you wish. The agent does not see it.</source>
        <translation>Une note pour vos collègues, si vous le souhaitez. L’agent ne la voit pas.</translation>
    </message>
    <message>
        <source>You sign this reason. Other approvers and the auditor can read it. The agent is not given it.</source>
        <translation>Vous signez ce motif. Les autres approbateurs et l’auditeur peuvent le lire. L’agent ne le reçoit pas.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ApproveButton</name>
    <message>
        <source>%1, outside a text field</source>
        <translation>%1, hors d’un champ de texte</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::AuthenticatorSecret</name>
    <message>
        <source>Scan this with an authenticator app, or type the key into it.</source>
        <translation>Scannez ceci avec une application d’authentification, ou saisissez-y la clé.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BacktestDialog</name>
    <message>
        <source>Try a policy</source>
        <translation>Essayer une politique</translation>
    </message>
    <message>
        <source>Choose a policy file…</source>
        <translation>Choisir un fichier de politique…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>All past requests are filed again under a draft, by the same rules. The current policy does not change.</source>
        <translation>Toutes les demandes passées sont rejouées sous un projet, selon les mêmes règles. Rien n’entre en vigueur.</translation>
    </message>
    <message>
        <source>Policies (*.toml);;All files (*)</source>
        <translation>Politiques (*.toml);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BacktestView</name>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>Requests whose tier would change</source>
        <translation>Demandes dont le niveau changerait</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Dépôt</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Would be</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>What people did</source>
        <translation>Ce qui a été décidé</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Demande</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) that people rejected or edited would run without review.</source>
        <translation>
            <numerusform>%Ln demande refusée ou modifiée s’exécuterait sans être vue.</numerusform>
            <numerusform>%Ln demandes refusées ou modifiées s’exécuteraient sans être vues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing that people rejected or edited would run without review.</source>
        <translation>Rien de ce qui a été refusé ou modifié ne s’exécuterait sans être vu.</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifiée</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) replayed</source>
        <translation>
            <numerusform>%Ln demande rejouée</numerusform>
            <numerusform>%Ln demandes rejouées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out (undos and erased cards)</source>
        <translation>
            <numerusform>%Ln écartée (annulations et fiches effacées)</numerusform>
            <numerusform>%Ln écartées (annulations et fiches effacées)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a check left out, since its facts are not on record</source>
        <translation>
            <numerusform>%Ln avec un contrôle omis, faute de faits enregistrés</numerusform>
            <numerusform>%Ln avec un contrôle omis, faute de faits enregistrés</numerusform>
        </translation>
    </message>
    <message>
        <source>the first %1 are listed</source>
        <translation>les %1 premières sont listées</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) that went to a person would run without review</source>
        <translation>
            <numerusform>%Ln demande soumise à une personne s’exécuterait sans être vue</numerusform>
            <numerusform>%Ln demandes soumises à une personne s’exécuteraient sans être vues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln interruption(s) fewer</source>
        <translation>
            <numerusform>%Ln interruption de moins</numerusform>
            <numerusform>%Ln interruptions de moins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln interruption(s) more</source>
        <translation>
            <numerusform>%Ln interruption de plus</numerusform>
            <numerusform>%Ln interruptions de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 approvals in place of %2</source>
        <translation>%1 approbations au lieu de %2</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BarChart</name>
    <message>
        <source>There is nothing of this kind in the period.</source>
        <translation>Il n’y a rien de tel dans la période.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::Batch</name>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Agent says</source>
        <translation>Selon l’agent</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Changée</translation>
    </message>
    <message>
        <source>Its card shows whether the decision arrived.</source>
        <translation>Sa fiche indique si la décision est arrivée.</translation>
    </message>
    <message>
        <source>Meanwhile: %1</source>
        <translation>Entre-temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>Did not go through</source>
        <translation>N’a pas abouti</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Payee</source>
        <translation>Bénéficiaire</translation>
    </message>
    <message>
        <source>Not recalled</source>
        <translation>Non révoquée</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passed</source>
        <translation>
            <numerusform>%Ln réussi</numerusform>
            <numerusform>%Ln réussis</numerusform>
        </translation>
    </message>
    <message>
        <source>None applies</source>
        <translation>Aucun ne s’applique</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Justificatifs</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Non contrôlé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signé par</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BatchDialog</name>
    <message>
        <source>Recall these</source>
        <translation>Les révoquer</translation>
    </message>
    <message>
        <source>Review as a batch</source>
        <translation>Examiner par lot</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>You sign each row separately. Space or a click unticks one.</source>
        <translation>Chaque ligne est signée séparément. Espace ou un clic la décoche.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln open with a colleague or left for the next batch</source>
        <translation>
            <numerusform>%Ln ouverte par un collègue ou gardée pour le lot suivant</numerusform>
            <numerusform>%Ln ouvertes par un collègue ou gardées pour le lot suivant</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln without Keyturn&apos;s dry run</source>
        <translation>
            <numerusform>%Ln sans simulation de Keyturn</numerusform>
            <numerusform>%Ln sans simulation de Keyturn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln too detailed for a row</source>
        <translation>
            <numerusform>%Ln trop détaillée pour une ligne</numerusform>
            <numerusform>%Ln trop détaillées pour une ligne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with an unusual amount</source>
        <translation>
            <numerusform>%Ln au montant inhabituel</numerusform>
            <numerusform>%Ln au montant inhabituel</numerusform>
        </translation>
    </message>
    <message>
        <source>Agent says:</source>
        <translation>Selon l’agent&#xa0;:</translation>
    </message>
    <message>
        <source>Deciding needs a connection to the server.</source>
        <translation>Il faut une connexion au serveur pour décider.</translation>
    </message>
    <message>
        <source>The total is too large to show.</source>
        <translation>Le total est trop grand pour être affiché.</translation>
    </message>
    <message numerus="yes">
        <source>Scroll on: %Ln row(s) not yet on screen.</source>
        <translation>
            <numerusform>Faites défiler&#xa0;: %Ln ligne pas encore affichée.</numerusform>
            <numerusform>Faites défiler&#xa0;: %Ln lignes pas encore affichées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message numerus="yes">
        <source>Approve %Ln request(s)</source>
        <translation>
            <numerusform>Approuver %Ln demande</numerusform>
            <numerusform>Approuver %Ln demandes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln approved.</source>
        <translation>
            <numerusform>%Ln approuvée.</numerusform>
            <numerusform>%Ln approuvées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recalled.</source>
        <translation>
            <numerusform>%Ln révoquée.</numerusform>
            <numerusform>%Ln révoquées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln did not go through:</source>
        <translation>
            <numerusform>%Ln n’a pas abouti&#xa0;:</numerusform>
            <numerusform>%Ln n’ont pas abouti&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be recalled:</source>
        <translation>
            <numerusform>%Ln n’a pas pu être révoquée&#xa0;:</numerusform>
            <numerusform>%Ln n’ont pas pu être révoquées&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln that need(s) an update of Keyturn</source>
        <translation>
            <numerusform>%Ln qui exige une mise à jour de Keyturn</numerusform>
            <numerusform>%Ln qui exigent une mise à jour de Keyturn</numerusform>
        </translation>
    </message>
    <message>
        <source>Checks, evidence and dry run of the current row</source>
        <translation>Contrôles, justificatifs et simulation de la ligne active</translation>
    </message>
    <message numerus="yes">
        <source>%Ln with a finding</source>
        <translation>
            <numerusform>%Ln avec un constat</numerusform>
            <numerusform>%Ln avec un constat</numerusform>
        </translation>
    </message>
    <message>
        <source>Payment run</source>
        <translation>Campagne de paiement</translation>
    </message>
    <message>
        <source>Payment run: %1</source>
        <translation>Campagne de paiement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Payments to decide alone, and totals by payee</source>
        <translation>Paiements à décider un par un, et totaux par bénéficiaire</translation>
    </message>
    <message numerus="yes">
        <source>%Ln with an earlier version or a note</source>
        <translation>
            <numerusform>%Ln avec une version antérieure ou une note</numerusform>
            <numerusform>%Ln avec une version antérieure ou une note</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Approve %Ln payment(s)</source>
        <translation>
            <numerusform>Approuver %Ln paiement</numerusform>
            <numerusform>Approuver %Ln paiements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln left out:</source>
        <translation>
            <numerusform>%Ln mise à part&#xa0;:</numerusform>
            <numerusform>%Ln mises à part&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln in a currency that fewer than three rows have</source>
        <translation>
            <numerusform>%Ln dans une devise qui compte moins de trois lignes</numerusform>
            <numerusform>%Ln dans une devise qui compte moins de trois lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln with high impact or several approvers</source>
        <translation>
            <numerusform>%Ln à fort impact ou à plusieurs approbateurs</numerusform>
            <numerusform>%Ln à fort impact ou à plusieurs approbateurs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::BatchTable</name>
    <message>
        <source>Requests of the batch</source>
        <translation>Demandes du lot</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CardBody</name>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>Ce qui sera exécuté</translation>
    </message>
    <message>
        <source>Related requests</source>
        <translation>Demandes liées</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CardHeader</name>
    <message>
        <source>The agent proposed: %1</source>
        <translation>Proposition de l’agent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>Activity (%1)</source>
        <translation>Activité (%1)</translation>
    </message>
    <message>
        <source>%1 says:</source>
        <translation>Selon %1&#xa0;:</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>Approuvée par %1</translation>
    </message>
    <message>
        <source>Filed %1</source>
        <translation>Dépôt %1</translation>
    </message>
    <message>
        <source>Filed %1 by %2</source>
        <translation>Dépôt %1 par %2</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>pour %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CardPane</name>
    <message>
        <source>Card</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Choose a request to read its card.</source>
        <translation>Choisissez une demande pour lire sa fiche.</translation>
    </message>
    <message>
        <source>this request, filed %1</source>
        <translation>cette demande, dépôt %1</translation>
    </message>
    <message>
        <source>filed %1</source>
        <translation>dépôt %1</translation>
    </message>
    <message>
        <source>The other request could not be loaded.</source>
        <translation>L’autre demande n’a pas pu être chargée.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) rejected:</source>
        <translation>
            <numerusform>%Ln demande rejetée&#xa0;:</numerusform>
            <numerusform>%Ln demandes rejetées&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) selected</source>
        <translation>
            <numerusform>%Ln demande sélectionnée</numerusform>
            <numerusform>%Ln demandes sélectionnées</numerusform>
        </translation>
    </message>
    <message>
        <source>The records could not be checked again just now.</source>
        <translation>Les enregistrements n’ont pas pu être revérifiés pour l’instant.</translation>
    </message>
    <message>
        <source>Repeated at %1, with the same result.</source>
        <translation>Relancée à %1, avec le même résultat.</translation>
    </message>
    <message>
        <source>To read a card, select only that request.</source>
        <translation>Pour lire une fiche, sélectionnez uniquement cette demande.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ChangeDialog</name>
    <message>
        <source>Add a person</source>
        <translation>Ajouter une personne</translation>
    </message>
    <message>
        <source>Change a person&apos;s roles</source>
        <translation>Modifier les rôles d’une personne</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>Courriel</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rôles</translation>
    </message>
    <message>
        <source>Register a program</source>
        <translation>Enregistrer un programme</translation>
    </message>
    <message>
        <source>Change a registration</source>
        <translation>Modifier un enregistrement</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>The one person it acts for, if any</source>
        <translation>La seule personne pour qui il agit, s’il y a lieu</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>Reset credentials</source>
        <translation>Réinitialiser les identifiants</translation>
    </message>
    <message>
        <source>Propose a policy</source>
        <translation>Proposer une politique</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Why? The second administrator reads this.</source>
        <translation>Pourquoi&#xa0;? Le second administrateur lira ceci.</translation>
    </message>
    <message>
        <source>Nothing was proposed.</source>
        <translation>Rien n’a été proposé.</translation>
    </message>
    <message>
        <source>The name that colleagues see</source>
        <translation>Le nom que voient les collègues</translation>
    </message>
    <message>
        <source>Its tools, separated by commas, or * for all. A reader has none.</source>
        <translation>Ses outils, séparés par des virgules, ou * pour tous. Un lecteur n’en a aucun.</translation>
    </message>
    <message>
        <source>A new token for %1</source>
        <translation>Un nouveau jeton pour %1</translation>
    </message>
    <message>
        <source>After the approval, the old token stops working</source>
        <translation>Après l’approbation, l’ancien jeton cesse de fonctionner</translation>
    </message>
    <message>
        <source>All credentials and devices of %1 stop working. An administrator must then confirm them again.</source>
        <translation>Tous les identifiants et appareils de %1 cessent de fonctionner. Un administrateur devra ensuite confirmer à nouveau ce compte.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Immédiatement</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Après %1</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CommentBox</name>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Mark as read, with no answer</source>
        <translation>Marquer comme lu, sans répondre</translation>
    </message>
    <message>
        <source>Comment; agents do not see it</source>
        <translation>Commentaire, invisible aux agents</translation>
    </message>
    <message>
        <source>Comment. Type @ to ask a colleague.</source>
        <translation>Commentaire. Tapez @ pour interroger un collègue.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Cela n’a pas fonctionné.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CompareDialog</name>
    <message>
        <source>reason</source>
        <translation>motif</translation>
    </message>
    <message>
        <source>evidence</source>
        <translation>justificatifs</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>manquants</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>records</source>
        <translation>enregistrements</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>Avant&#xa0;:</translation>
    </message>
    <message>
        <source>After:</source>
        <translation>Après&#xa0;:</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::CredentialsField</name>
    <message>
        <source>Your browser will ask you to sign in again.</source>
        <translation>Votre navigateur vous demandera de vous reconnecter.</translation>
    </message>
    <message>
        <source>Type your password.</source>
        <translation>Saisissez votre mot de passe.</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Ne plus attendre</translation>
    </message>
    <message>
        <source>Leave it empty to use a fingerprint</source>
        <translation>Laissez vide pour utiliser une empreinte</translation>
    </message>
    <message>
        <source>Password of %1</source>
        <translation>Mot de passe de %1</translation>
    </message>
    <message>
        <source>The code from your authenticator app</source>
        <translation>Le code de votre application d’authentification</translation>
    </message>
    <message>
        <source>PIN of your security key</source>
        <translation>Code PIN de votre clé de sécurité</translation>
    </message>
    <message>
        <source>You stopped waiting. Nothing was sent.</source>
        <translation>Vous avez cessé d’attendre. Rien n’a été envoyé.</translation>
    </message>
    <message>
        <source>Type the code.</source>
        <translation>Saisissez le code.</translation>
    </message>
    <message>
        <source>Use my security key</source>
        <translation>Utiliser ma clé de sécurité</translation>
    </message>
    <message>
        <source>Use my password</source>
        <translation>Utiliser mon mot de passe</translation>
    </message>
    <message>
        <source>Use my authenticator app</source>
        <translation>Utiliser mon application d’authentification</translation>
    </message>
    <message>
        <source>Use my browser</source>
        <translation>Utiliser mon navigateur</translation>
    </message>
    <message>
        <source>Policy demands a security key for this, and you have none.</source>
        <translation>La politique exige ici une clé de sécurité, et vous n’en avez pas.</translation>
    </message>
    <message>
        <source>This needs a security key or an authenticator app, and you have neither.</source>
        <translation>Il faut une clé de sécurité ou une application d’authentification, et vous n’avez ni l’une ni l’autre.</translation>
    </message>
    <message>
        <source>Add one under Account, Security.</source>
        <translation>Ajoutez-en une dans Compte, Sécurité.</translation>
    </message>
    <message>
        <source>Touch your security key.</source>
        <translation>Touchez votre clé de sécurité.</translation>
    </message>
    <message>
        <source>Go on in your browser.</source>
        <translation>Continuez dans votre navigateur.</translation>
    </message>
    <message>
        <source>This opens your browser.</source>
        <translation>Ceci ouvre votre navigateur.</translation>
    </message>
    <message>
        <source>Go on in the window that Windows shows.</source>
        <translation>Continuez dans la fenêtre affichée par Windows.</translation>
    </message>
    <message>
        <source>Windows will ask for your security key.</source>
        <translation>Windows va demander votre clé de sécurité.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DayField</name>
    <message>
        <source>Year-month-day</source>
        <translation>Année-mois-jour</translation>
    </message>
    <message>
        <source>Pick from a calendar</source>
        <translation>Choisir dans un calendrier</translation>
    </message>
    <message>
        <source>Write a day as year-month-day, such as 2026-03-31.</source>
        <translation>Écrivez un jour sous la forme année-mois-jour, par exemple 2026-03-31.</translation>
    </message>
    <message>
        <source>%1 is not a day.</source>
        <translation>%1 n’est pas un jour.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DecisionBar</name>
    <message>
        <source>Reject…</source>
        <translation>Rejeter…</translation>
    </message>
    <message>
        <source>Request more evidence…</source>
        <translation>Demander des pièces…</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Prendre acte</translation>
    </message>
    <message>
        <source>Edit then approve…</source>
        <translation>Modifier, approuver…</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Révoquer</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>Trancher…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler l’action</translation>
    </message>
    <message>
        <source>Take back my approval</source>
        <translation>Retirer mon approbation</translation>
    </message>
    <message>
        <source>Show it in its queue</source>
        <translation>L’afficher dans sa file</translation>
    </message>
    <message>
        <source>The request returns to the inbox.</source>
        <translation>La demande est de nouveau à décider.</translation>
    </message>
    <message>
        <source>The request is closed, and cannot be opened again.</source>
        <translation>La demande est close définitivement.</translation>
    </message>
    <message>
        <source>It has left this list, so it cannot be decided here.</source>
        <translation>Elle a quitté cette liste et ne peut pas être décidée ici.</translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln request(s)…</source>
        <translation>
            <numerusform>Rejeter %Ln demande…</numerusform>
            <numerusform>Rejeter %Ln demandes…</numerusform>
        </translation>
    </message>
    <message>
        <source>Evidence…</source>
        <translation>Pièces…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Owner and note…</source>
        <translation>Responsable et note…</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Reprendre…</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DecisionDialog</name>
    <message>
        <source>No answer came.</source>
        <translation>Aucune réponse n’est arrivée.</translation>
    </message>
    <message>
        <source>Once the connection is back, the card shows whether your decision arrived.</source>
        <translation>Au retour de la connexion, la fiche indiquera si votre décision est arrivée.</translation>
    </message>
    <message>
        <source>Nothing was decided.</source>
        <translation>Rien n’a été décidé.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>There is a new version.</source>
        <translation>Il existe une nouvelle version.</translation>
    </message>
    <message>
        <source>Close this and read the card again.</source>
        <translation>Fermez ceci et relisez la fiche.</translation>
    </message>
    <message>
        <source>Meanwhile it became: %1.</source>
        <translation>Nouvel état entre-temps&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A colleague has signed meanwhile.</source>
        <translation>Un collègue a signé entre-temps.</translation>
    </message>
    <message>
        <source>The connection is lost.</source>
        <translation>La connexion est perdue.</translation>
    </message>
    <message>
        <source>You can go on here once it is back.</source>
        <translation>Vous pourrez continuer ici dès son retour.</translation>
    </message>
    <message>
        <source>Update to decide.</source>
        <translation>Mettre à jour pour décider.</translation>
    </message>
    <message>
        <source>This version of Keyturn can no longer read all of this request.</source>
        <translation>Cette version de Keyturn ne peut plus lire toute la demande.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>There is a new finding.</source>
        <translation>Il y a un nouveau constat.</translation>
    </message>
    <message>
        <source>A colleague has put it on hold.</source>
        <translation>Un collègue l’a suspendue.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DecisionFlow</name>
    <message>
        <source>Your edit is saved.</source>
        <translation>Votre modification est enregistrée.</translation>
    </message>
    <message>
        <source>A colleague must approve it.</source>
        <translation>Un collègue doit l’approuver.</translation>
    </message>
    <message>
        <source>Your edit is saved, and not yet approved.</source>
        <translation>Votre modification est enregistrée, mais pas encore approuvée.</translation>
    </message>
    <message>
        <source>Something changed since the preview. Read the card, and then approve it.</source>
        <translation>Quelque chose a changé depuis l’aperçu. Lisez la fiche, puis approuvez-la.</translation>
    </message>
    <message>
        <source>The undo is filed.</source>
        <translation>L’annulation est déposée.</translation>
    </message>
    <message>
        <source>It is a request like any other, and runs once it is approved.</source>
        <translation>C’est une demande comme une autre, exécutée une fois approuvée.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DemoBanner</name>
    <message>
        <source>Copy password</source>
        <translation>Copier le mot de passe</translation>
    </message>
    <message>
        <source>Demo account</source>
        <translation>Compte de démonstration</translation>
    </message>
    <message>
        <source>Demo job</source>
        <translation>Scénario de démonstration</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Un peu de tout</translation>
    </message>
    <message>
        <source>140 refunds</source>
        <translation>140 remboursements</translation>
    </message>
    <message>
        <source>A payment run</source>
        <translation>Un lot de paiements</translation>
    </message>
    <message>
        <source>3,000 prices</source>
        <translation>3 000 prix</translation>
    </message>
    <message>
        <source>Demo.</source>
        <translation>Démo.</translation>
    </message>
    <message>
        <source>Starting a private server, and filling its inbox…</source>
        <translation>Démarrage d’un serveur privé et dépôt des demandes…</translation>
    </message>
    <message>
        <source>The demo&apos;s server has stopped.</source>
        <translation>Le serveur de la démo s’est arrêté.</translation>
    </message>
    <message>
        <source>Switch accounts to be the second approver.</source>
        <translation>Changez de compte pour donner le second visa.</translation>
    </message>
    <message>
        <source>The results could not be fetched.</source>
        <translation>Les résultats n’ont pas pu être récupérés.</translation>
    </message>
    <message>
        <source>No real money moves, and some requests are wrong on purpose. The password of %1 is %2.</source>
        <translation>Aucun argent réel ne circule, et certaines demandes sont fausses exprès. Le mot de passe de %1 est %2.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DemoProcess</name>
    <message>
        <source>The program keyturn-server is neither beside this one nor on the PATH.</source>
        <translation>Le programme keyturn-server n’est ni à côté de celui-ci ni dans le PATH.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DiffDialog</name>
    <message>
        <source>Unified</source>
        <translation>Vue unifiée</translation>
    </message>
    <message>
        <source>Show unchanged</source>
        <translation>Afficher l’inchangé</translation>
    </message>
    <message>
        <source>Largest change first</source>
        <translation>Plus grand écart d’abord</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Modification précédente</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Modification suivante</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Find a record, field or value</source>
        <translation>Chercher un enregistrement, un champ, une valeur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln field(s) change</source>
        <translation>
            <numerusform>%Ln champ change</numerusform>
            <numerusform>%Ln champs changent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>changes in %Ln record(s)</source>
        <translation>
            <numerusform>change dans %Ln enregistrement</numerusform>
            <numerusform>change dans %Ln enregistrements</numerusform>
        </translation>
    </message>
    <message>
        <source>largest: %1 → %2 (%3) in %4</source>
        <translation>plus grand écart&#xa0;: %1 → %2 (%3) dans %4</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more field(s)</source>
        <translation>
            <numerusform>et %Ln autre champ</numerusform>
            <numerusform>et %Ln autres champs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln modification</numerusform>
            <numerusform>%Ln modifications</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln fichier</numerusform>
            <numerusform>%Ln fichiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be deleted</source>
        <translation>
            <numerusform>%Ln enregistrement sera supprimé</numerusform>
            <numerusform>%Ln enregistrements seront supprimés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new record(s)</source>
        <translation>
            <numerusform>%Ln nouvel enregistrement</numerusform>
            <numerusform>%Ln nouveaux enregistrements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DiffModel</name>
    <message>
        <source>(the whole)</source>
        <translation>(l’ensemble)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Other text</source>
        <translation>Autre texte</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) not shown</source>
        <translation>
            <numerusform>%Ln ligne non affichée</numerusform>
            <numerusform>%Ln lignes non affichées</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (forces replacement)</source>
        <translation>%1 (impose le remplacement)</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Ancien</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DiffTable</name>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DownloadProgress</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Cela n’a pas fonctionné.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::DryRunSection</name>
    <message>
        <source>Dry run</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>The connector says:</source>
        <translation>Le connecteur indique&#xa0;:</translation>
    </message>
    <message>
        <source>Passed, run by Keyturn</source>
        <translation>Réussie, faite par Keyturn</translation>
    </message>
    <message>
        <source>Agent says: passed</source>
        <translation>Selon l’agent&#xa0;: réussie</translation>
    </message>
    <message>
        <source>Failed, run by Keyturn</source>
        <translation>Échouée, faite par Keyturn</translation>
    </message>
    <message>
        <source>Agent says: failed</source>
        <translation>Selon l’agent&#xa0;: échouée</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omise</translation>
    </message>
    <message>
        <source>No changes were recorded.</source>
        <translation>Aucune modification n’a été consignée.</translation>
    </message>
    <message>
        <source>No field changes.</source>
        <translation>Aucun champ ne change.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged field(s)</source>
        <translation>
            <numerusform>%Ln champ inchangé</numerusform>
            <numerusform>%Ln champs inchangés</numerusform>
        </translation>
    </message>
    <message>
        <source>To:</source>
        <translation>À&#xa0;:</translation>
    </message>
    <message>
        <source>Subject:</source>
        <translation>Objet&#xa0;:</translation>
    </message>
    <message>
        <source>Keyturn says:</source>
        <translation>Keyturn indique&#xa0;:</translation>
    </message>
    <message>
        <source>May have other values when it runs: %1</source>
        <translation>Peut avoir d’autres valeurs à l’exécution&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is not a unified diff, so it is shown as it was given.</source>
        <translation>Ce n’est pas un diff unifié&#xa0;: il est affiché tel quel.</translation>
    </message>
    <message>
        <source>No line changes.</source>
        <translation>Aucune ligne ne change.</translation>
    </message>
    <message>
        <source>It changes no record.</source>
        <translation>Aucun enregistrement ne change.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more change(s)</source>
        <translation>
            <numerusform>%Ln autre modification</numerusform>
            <numerusform>%Ln autres modifications</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more line(s)</source>
        <translation>
            <numerusform>%Ln autre ligne</numerusform>
            <numerusform>%Ln autres lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more file(s)</source>
        <translation>
            <numerusform>%Ln autre fichier</numerusform>
            <numerusform>%Ln autres fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>Full diff</source>
        <translation>Comparatif</translation>
    </message>
    <message>
        <source>Hide unchanged fields</source>
        <translation>Masquer les champs inchangés</translation>
    </message>
    <message>
        <source>Show all changes</source>
        <translation>Afficher toutes les modifications</translation>
    </message>
    <message>
        <source>The changes are being compared…</source>
        <translation>Comparaison des modifications en cours…</translation>
    </message>
    <message>
        <source>Predicted by policy, not tried</source>
        <translation>Prédit par la politique, non essayé</translation>
    </message>
    <message>
        <source>Keyturn will send:</source>
        <translation>Keyturn enverra :</translation>
    </message>
    <message>
        <source>Show the whole call</source>
        <translation>Afficher tout l’appel</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::EditDialog</name>
    <message>
        <source>Save and approve</source>
        <translation>Enregistrer et approuver</translation>
    </message>
    <message>
        <source>Edit then approve</source>
        <translation>Modifier puis approuver</translation>
    </message>
    <message>
        <source>Why, for the agent and your colleagues</source>
        <translation>La raison, pour l’agent et vos collègues</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>The new version</source>
        <translation>La nouvelle version</translation>
    </message>
    <message>
        <source>This cannot be read.</source>
        <translation>Ceci est illisible.</translation>
    </message>
    <message>
        <source>Nothing is changed yet.</source>
        <translation>Rien n’est encore modifié.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>This cannot be saved.</source>
        <translation>Ceci ne peut pas être enregistré.</translation>
    </message>
    <message>
        <source>The server&apos;s preview does not match its digest.</source>
        <translation>L’aperçu du serveur ne correspond pas à son empreinte.</translation>
    </message>
    <message>
        <source>Save and approve %1</source>
        <translation>Enregistrer et approuver %1</translation>
    </message>
    <message>
        <source>Save for a colleague to approve</source>
        <translation>Enregistrer pour le visa d’un collègue</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Vos modifications</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>et %Ln de plus</numerusform>
            <numerusform>et %Ln de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Update Keyturn to edit this request.</source>
        <translation>Mettez Keyturn à jour pour modifier cette demande.</translation>
    </message>
    <message>
        <source>Change a value to see the new total, checks and dry run.</source>
        <translation>Modifiez une valeur pour voir le nouveau total, les contrôles et la simulation.</translation>
    </message>
    <message>
        <source>Save, then approve anyway…</source>
        <translation>Enregistrer, puis approuver quand même…</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::EvidenceList</name>
    <message>
        <source>section %1</source>
        <translation>section %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Seen by the gateway</source>
        <translation>Vu par la passerelle</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>il y a %1</translation>
    </message>
    <message>
        <source>Became too old while waiting: %1</source>
        <translation>Vieilli en attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>Too old when filed: %1</source>
        <translation>Ancien au dépôt&#xa0;: %1</translation>
    </message>
    <message>
        <source>Too old: %1</source>
        <translation>Trop ancien&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not a listed host: %1</source>
        <translation>Hôte non autorisé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open on %1</source>
        <translation>Ouvrir sur %1</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Justificatifs</translation>
    </message>
    <message>
        <source>None was given.</source>
        <translation>Aucun n’a été fourni.</translation>
    </message>
    <message>
        <source>Keyturn found the quote</source>
        <translation>Keyturn a trouvé la citation</translation>
    </message>
    <message>
        <source>Keyturn found the source</source>
        <translation>Keyturn a trouvé la source</translation>
    </message>
    <message>
        <source>The quote is not in it</source>
        <translation>La citation n’y figure pas</translation>
    </message>
    <message>
        <source>There is no such source</source>
        <translation>Cette source n’existe pas</translation>
    </message>
    <message>
        <source>Keyturn could not fetch it</source>
        <translation>Keyturn n’a pas pu la récupérer</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non contrôlé</translation>
    </message>
    <message>
        <source>The agent quotes:</source>
        <translation>L’agent cite&#xa0;:</translation>
    </message>
    <message>
        <source>Read it all</source>
        <translation>Tout lire</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>the agent says it read this just now</source>
        <translation>lu à l’instant, selon l’agent</translation>
    </message>
    <message>
        <source>the agent says it read this %1 ago</source>
        <translation>lu il y a %1, selon l’agent</translation>
    </message>
    <message>
        <source>then %1 old, the agent said</source>
        <translation>datait alors de %1, selon l’agent</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The last day is before the first.</source>
        <translation>Le dernier jour précède le premier.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>The report has the requests that you may see, with their approvals, notes and totals.</source>
        <translation>Le rapport contient les demandes que vous pouvez voir, avec leurs approbations, notes et totaux.</translation>
    </message>
    <message>
        <source>Other days</source>
        <translation>Autres dates</translation>
    </message>
    <message>
        <source>Filed in the period</source>
        <translation>Déposées dans la période</translation>
    </message>
    <message>
        <source>Approved in the period</source>
        <translation>Approuvées dans la période</translation>
    </message>
    <message>
        <source>Executed in the period</source>
        <translation>Exécutées dans la période</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Demandes</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FactorDialog</name>
    <message>
        <source>Security key %1</source>
        <translation>Clé de sécurité %1</translation>
    </message>
    <message>
        <source>Plug in the new key.</source>
        <translation>Branchez la nouvelle clé.</translation>
    </message>
    <message>
        <source>What you call it</source>
        <translation>Le nom que vous lui donnez</translation>
    </message>
    <message>
        <source>Its PIN</source>
        <translation>Son code PIN</translation>
    </message>
    <message>
        <source>Give the key a name.</source>
        <translation>Donnez un nom à la clé.</translation>
    </message>
    <message>
        <source>Add a security key</source>
        <translation>Ajouter une clé de sécurité</translation>
    </message>
    <message>
        <source>Add this key</source>
        <translation>Ajouter cette clé</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Approvals that you gave with it, and that have not run, are asked for again.</source>
        <translation>Les approbations données avec cette clé et non encore exécutées sont redemandées.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The code that the app shows</source>
        <translation>Le code qu’affiche l’application</translation>
    </message>
    <message>
        <source>Set up an authenticator app</source>
        <translation>Configurer une application d’authentification</translation>
    </message>
    <message>
        <source>It replaces any earlier one.</source>
        <translation>Elle remplace la précédente.</translation>
    </message>
    <message>
        <source>Use this app</source>
        <translation>Utiliser cette application</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>You then approve and unlock with one touch, and the key&apos;s PIN or your fingerprint.</source>
        <translation>Vous approuvez et déverrouillez ensuite d’un contact, avec le code PIN de la clé ou votre empreinte.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FactsSection</name>
    <message>
        <source>What Keyturn looked up</source>
        <translation>Ce que Keyturn a consulté</translation>
    </message>
    <message>
        <source>read by Keyturn just now</source>
        <translation>lu par Keyturn à l’instant</translation>
    </message>
    <message>
        <source>read by Keyturn %1 ago</source>
        <translation>lu par Keyturn il y a %1</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>maintenant %1</translation>
    </message>
    <message>
        <source>What the agent looked up</source>
        <translation>Ce que l’agent a consulté</translation>
    </message>
    <message>
        <source>seen by the gateway</source>
        <translation>vu par la passerelle</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FileList</name>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FilterDialog</name>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Add a filter</source>
        <translation>Ajouter un filtre</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>A request must match all filters. Use * at the end for any text: INV-7* matches INV-71.</source>
        <translation>Tous les filtres doivent être vrais. Une valeur terminée par * désigne toutes celles qui commencent ainsi.</translation>
    </message>
    <message>
        <source>Amount at least</source>
        <translation>Montant minimal</translation>
    </message>
    <message>
        <source>Amount at most</source>
        <translation>Montant maximal</translation>
    </message>
    <message>
        <source>To keep it as a view, give it a name</source>
        <translation>Pour en faire une vue, donnez-lui un nom</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>Approbateur</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Parameter, fact, agent or approver</source>
        <translation>Paramètre, fait, agent ou approbateur</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>%1, as looked up</source>
        <translation>%1, d’après la consultation</translation>
    </message>
    <message>
        <source>Each value needs a field of its own.</source>
        <translation>Chaque valeur doit avoir son propre champ.</translation>
    </message>
    <message>
        <source>“%1” is not clear as an amount. Write it as 1480 or 1480.00.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un montant clair. Écrivez 1480 ou 1480,00.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FilterMenu</name>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message numerus="yes">
        <source>In the last %Ln day(s)</source>
        <translation>
            <numerusform>Depuis %Ln jour</numerusform>
            <numerusform>Depuis %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Dépôt</translation>
    </message>
    <message>
        <source>Most urgent first</source>
        <translation>Les plus urgentes d’abord</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Les plus récentes d’abord</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Les plus anciennes d’abord</translation>
    </message>
    <message>
        <source>Largest amount first</source>
        <translation>Plus gros montant d’abord</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>à partir du %1</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>jusqu’au %1</translation>
    </message>
    <message>
        <source>Judged by a person</source>
        <translation>Jugées par une personne</translation>
    </message>
    <message>
        <source>Approved by a person</source>
        <translation>Approuvées par une personne</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifiée</translation>
    </message>
    <message>
        <source>Evidence requested</source>
        <translation>Justificatifs demandés</translation>
    </message>
    <message>
        <source>Quickly approved</source>
        <translation>Approuvées rapidement</translation>
    </message>
    <message>
        <source>%1 edited</source>
        <translation>%1 modifié</translation>
    </message>
    <message>
        <source>Only with findings</source>
        <translation>Seulement avec constat</translation>
    </message>
    <message>
        <source>Amount, parameter, fact, agent or approver…</source>
        <translation>Montant, paramètre, fait, agent ou approbateur…</translation>
    </message>
    <message>
        <source>Save as a view…</source>
        <translation>Enregistrer comme vue…</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>Exécutée</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FindingsPanel</name>
    <message numerus="yes">
        <source>%Ln check(s) passed:</source>
        <translation>
            <numerusform>%Ln contrôle réussi&#xa0;:</numerusform>
            <numerusform>%Ln contrôles réussis&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read all, and %Ln more</source>
        <translation>
            <numerusform>Tout lire, et %Ln autre</numerusform>
            <numerusform>Tout lire, et %Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Read these in full</source>
        <translation>Tout lire</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Findings and checks</source>
        <translation>Constats et contrôles</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%1 (by what the gateway saw)</source>
        <translation>%1 (d’après ce que la passerelle a vu)</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::FreezeDialog</name>
    <message>
        <source>Freeze</source>
        <translation>Geler</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>One agent</source>
        <translation>Un agent</translation>
    </message>
    <message>
        <source>One tool</source>
        <translation>Un outil</translation>
    </message>
    <message>
        <source>What to freeze</source>
        <translation>Ce qu’il faut geler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Nothing that a freeze covers starts, even if it is approved. What is already running goes on and is verified.</source>
        <translation>Rien de ce qu’un gel couvre ne démarre, même approuvé. Ce qui est déjà en cours continue et est vérifié.</translation>
    </message>
    <message>
        <source>Everything is frozen.</source>
        <translation>Tout est gelé.</translation>
    </message>
    <message>
        <source>The agent %1 is frozen.</source>
        <translation>L’agent %1 est gelé.</translation>
    </message>
    <message>
        <source>The tool %1 is frozen.</source>
        <translation>L’outil %1 est gelé.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Cela n’a pas fonctionné.</translation>
    </message>
    <message>
        <source>By %1 at %2.</source>
        <translation>Par %1, %2.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Lever</translation>
    </message>
    <message>
        <source>Nothing is frozen.</source>
        <translation>Rien n’est gelé.</translation>
    </message>
    <message>
        <source>%1 is frozen.</source>
        <translation>%1 est gelé.</translation>
    </message>
    <message>
        <source>Find the cause in the server&apos;s log. Then run “keyturn-server recover” on its host.</source>
        <translation>Cherchez la cause dans le journal du serveur. Exécutez ensuite « keyturn-server recover » sur son hôte.</translation>
    </message>
    <message>
        <source>Tell an administrator.</source>
        <translation>Prévenez un administrateur.</translation>
    </message>
    <message>
        <source>What you see may be out of date, and approvals will be asked for again.</source>
        <translation>Ce que vous voyez peut être périmé, et les approbations seront redemandées.</translation>
    </message>
    <message>
        <source>Approved requests wait until an administrator lifts it.</source>
        <translation>Les demandes approuvées attendent qu’un administrateur lève le gel.</translation>
    </message>
    <message>
        <source>The server&apos;s database has gone back in time, so nothing runs.</source>
        <translation>La base de données du serveur est revenue à un état antérieur : rien n’est exécuté.</translation>
    </message>
    <message>
        <source>The server&apos;s database was changed outside Keyturn, so nothing runs.</source>
        <translation>La base de données du serveur a été modifiée en dehors de Keyturn : rien n’est exécuté.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::HistoryTable</name>
    <message>
        <source>Filed</source>
        <translation>Dépôt</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Approuvée par</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>Exécutée</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Enter opens a request. Space sorts by the present column.</source>
        <translation>Entrée ouvre une demande. Espace trie selon la colonne active.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::InboxPane</name>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>As a batch…</source>
        <translation>Par lot…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Filter and sort</source>
        <translation>Filtrer et trier</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message numerus="yes">
        <source>More than %Ln request(s)</source>
        <translation>
            <numerusform>Plus de %Ln demande</numerusform>
            <numerusform>Plus de %Ln demandes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln demande</numerusform>
            <numerusform>%Ln demandes</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Only recent requests: the search failed.</source>
        <translation>Demandes récentes seulement&#xa0;: la recherche a échoué.</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>La recherche a échoué</translation>
    </message>
    <message>
        <source>No requests could be loaded</source>
        <translation>Aucune demande n’a pu être chargée</translation>
    </message>
    <message>
        <source>They appear as soon as the server answers.</source>
        <translation>Elles apparaîtront dès que le serveur répondra.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Fetching your requests from the server.</source>
        <translation>Vos demandes arrivent du serveur.</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Try fewer words or filters.</source>
        <translation>Essayez avec moins de mots ou de filtres.</translation>
    </message>
    <message>
        <source>History searches all requests.</source>
        <translation>L’historique cherche dans toutes les demandes.</translation>
    </message>
    <message>
        <source>Nothing here</source>
        <translation>Rien ici</translation>
    </message>
    <message>
        <source>Name, invoice, amount</source>
        <translation>Nom, facture, montant</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Payment run…</source>
        <translation>Campagne…</translation>
    </message>
    <message>
        <source>As a list</source>
        <translation>En liste</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>En tableau</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::InsightsPage</name>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>The chart&apos;s figures</source>
        <translation>Les chiffres du graphique</translation>
    </message>
    <message>
        <source>Click a bar, or press Enter on a figure, to see its requests.</source>
        <translation>Cliquez sur une barre, ou appuyez sur Entrée sur un chiffre, pour voir ses demandes.</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>%Ln dernier jour</numerusform>
            <numerusform>%Ln derniers jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln week(s)</source>
        <translation>
            <numerusform>%Ln dernière semaine</numerusform>
            <numerusform>%Ln dernières semaines</numerusform>
        </translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Tous les outils</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Analyses</translation>
    </message>
    <message>
        <source>Try a policy…</source>
        <translation>Essayer une politique…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>The figures could not be loaded.</source>
        <translation>Les chiffres n’ont pas pu être chargés.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) in this period.</source>
        <translation>
            <numerusform>%Ln demande dans cette période.</numerusform>
            <numerusform>%Ln demandes dans cette période.</numerusform>
        </translation>
    </message>
    <message>
        <source>They include the demo&apos;s generated history, which no one really decided.</source>
        <translation>Elles incluent l’historique généré de la démo, que personne n’a réellement décidé.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Money that agents asked to pay out, in the requests that were filed in this period.</source>
        <translation>Les sommes que les agents ont demandé à verser, dans les demandes déposées sur cette période.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::InvitationDialog</name>
    <message>
        <source>Paste the invitation that your administrator sent you.</source>
        <translation>Collez l’invitation que votre administrateur vous a envoyée.</translation>
    </message>
    <message>
        <source>Set up and sign in</source>
        <translation>Configurer et se connecter</translation>
    </message>
    <message>
        <source>Accept an invitation</source>
        <translation>Accepter une invitation</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>Nouveau mot de passe</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Le même, à nouveau</translation>
    </message>
    <message>
        <source>The code that the app shows</source>
        <translation>Le code qu’affiche l’application</translation>
    </message>
    <message>
        <source>This invitation is not complete.</source>
        <translation>Ce n’est pas une invitation complète.</translation>
    </message>
    <message>
        <source>An invitation begins with keyturn-invitation: and ends with :end</source>
        <translation>Elle commence par «&#xa0;keyturn-invitation:&#xa0;» et se termine par end</translation>
    </message>
    <message>
        <source>Checking the server…</source>
        <translation>Vérification du serveur…</translation>
    </message>
    <message>
        <source>The server does not have the key that the invitation names. Tell your administrator.</source>
        <translation>Le serveur n’a pas la clé que nomme l’invitation. Prévenez votre administrateur.</translation>
    </message>
    <message>
        <source>A password has at least %1 characters.</source>
        <translation>Un mot de passe compte au moins %1 caractères.</translation>
    </message>
    <message>
        <source>The two passwords differ.</source>
        <translation>Les deux mots de passe diffèrent.</translation>
    </message>
    <message>
        <source>You are not signed in.</source>
        <translation>La connexion n’a pas abouti.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the phone&apos;s clock.</source>
        <translation>Le code est incorrect. Vérifiez l’horloge du téléphone.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::KeychainBanner</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Continuer sans lui</translation>
    </message>
    <message>
        <source>Your key and sign-in stay in memory, nothing is cached, and you must sign in again next time.</source>
        <translation>Votre clé et votre connexion restent en mémoire, rien n’est mis en cache, et vous devrez vous reconnecter la prochaine fois.</translation>
    </message>
    <message>
        <source>Waiting for the keychain.</source>
        <translation>En attente du trousseau.</translation>
    </message>
    <message>
        <source>If your system asks you to unlock it, do that now.</source>
        <translation>Si votre système vous demande de le déverrouiller, faites-le maintenant.</translation>
    </message>
    <message>
        <source>The keychain is locked.</source>
        <translation>Le trousseau est verrouillé.</translation>
    </message>
    <message>
        <source>Unlock it, and try again. Until then:</source>
        <translation>Déverrouillez-le et réessayez. D’ici là&#xa0;:</translation>
    </message>
    <message>
        <source>This desktop has no keychain.</source>
        <translation>Ce bureau n’a pas de trousseau.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ListEditor</name>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Remove selected rows</source>
        <translation>Retirer les lignes choisies</translation>
    </message>
    <message numerus="yes">
        <source>Find among %Ln row(s)</source>
        <translation>
            <numerusform>Chercher dans %Ln ligne</numerusform>
            <numerusform>Chercher dans %Ln lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::LockPage</name>
    <message>
        <source>Unlock</source>
        <translation>Déverrouiller</translation>
    </message>
    <message>
        <source>Keyturn is locked</source>
        <translation>Keyturn est verrouillé</translation>
    </message>
    <message>
        <source>Nothing waits for you.</source>
        <translation>Rien ne vous attend.</translation>
    </message>
    <message>
        <source>Still locked.</source>
        <translation>Toujours verrouillé.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::MainWindow</name>
    <message>
        <source>Keyturn demo</source>
        <translation>Démo de Keyturn</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>That link names no request.</source>
        <translation>Ce lien ne désigne aucune demande.</translation>
    </message>
    <message>
        <source>That link was not opened.</source>
        <translation>Ce lien n’a pas été ouvert.</translation>
    </message>
    <message>
        <source>You have no account on %1.</source>
        <translation>Vous n’avez pas de compte sur %1.</translation>
    </message>
    <message>
        <source>Read what AI agents propose, and approve, edit or reject it.</source>
        <translation>Lire ce que proposent les agents d’IA, puis l’approuver, le modifier ou le rejeter.</translation>
    </message>
    <message>
        <source>Open on a private demo server, which ends with the window.</source>
        <translation>Ouvrir sur un serveur de démonstration privé, qui s’arrête avec la fenêtre.</translation>
    </message>
    <message>
        <source>The demo&apos;s job: tour, refunds, payments or prices.</source>
        <translation>Le scénario de la démo&#xa0;: tour, refunds, payments ou prices.</translation>
    </message>
    <message>
        <source>A keyturn:// link to open.</source>
        <translation>Un lien keyturn:// à ouvrir.</translation>
    </message>
    <message>
        <source>Keyturn is already running, and does not answer.</source>
        <translation>Keyturn est déjà lancé et ne répond pas.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::MenuBar</name>
    <message>
        <source>&amp;Account</source>
        <translation>&amp;Compte</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>Passer à</translation>
    </message>
    <message>
        <source>Lock when idle for</source>
        <translation>Verrouiller après une inactivité de</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>A&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Request</source>
        <translation>&amp;Demande</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Thème du système</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Thème clair</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Thème sombre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::MoneyOverview</name>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>What ran.</source>
        <translation>Ce qui a été exécuté.</translation>
    </message>
    <message>
        <source>What people rejected or recalled.</source>
        <translation>Ce qui a été rejeté ou rappelé.</translation>
    </message>
    <message>
        <source>By how much edits changed the amounts that ran.</source>
        <translation>De combien les modifications ont changé les montants exécutés.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Filed by a person</source>
        <translation>Déposées par une personne</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payé</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêté</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Corrigé</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::NoteDialog</name>
    <message>
        <source>Request more evidence</source>
        <translation>Demander des justificatifs</translation>
    </message>
    <message>
        <source>A note to the agent, if the names above do not say it all</source>
        <translation>Une note à l’agent, si les noms ci-dessus ne suffisent pas</translation>
    </message>
    <message>
        <source>Send to the agent</source>
        <translation>Envoyer à l’agent</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Trancher</translation>
    </message>
    <message>
        <source>Where did you look, and what did you find?</source>
        <translation>Où avez-vous cherché, et qu’avez-vous trouvé&#xa0;?</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ParameterModel</name>
    <message>
        <source>each; %1 in all</source>
        <translation>chacun&#xa0;; %1 en tout</translation>
    </message>
    <message>
        <source>Added by %1</source>
        <translation>Ajouté par %1</translation>
    </message>
    <message numerus="yes">
        <source>Had %Ln entries; changed by %1</source>
        <translation>
            <numerusform>Avait %Ln entrée&#xa0;; modifié par %1</numerusform>
            <numerusform>Avait %Ln entrées&#xa0;; modifié par %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) changed by %1</source>
        <translation>
            <numerusform>%Ln valeur modifiée par %1</numerusform>
            <numerusform>%Ln valeurs modifiées par %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Was %1; changed by %2</source>
        <translation>Était %1&#xa0;; modifié par %2</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>retiré</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln entrée</numerusform>
            <numerusform>%Ln entrées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>et %Ln de plus</numerusform>
            <numerusform>et %Ln de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>The amount was %1</source>
        <translation>Le montant était de %1</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ParameterTable</name>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::PlanSummary</name>
    <message>
        <source>Not listed here:</source>
        <translation>Non listé ici :</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Détruire</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Stop managing</source>
        <translation>Ne plus gérer</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Change output</source>
        <translation>Modifier la sortie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more change(s)</source>
        <translation>
            <numerusform>%Ln autre modification</numerusform>
            <numerusform>%Ln autres modifications</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::PolicyEditor</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Discard my changes</source>
        <translation>Abandonner mes modifications</translation>
    </message>
    <message>
        <source>Try it on history</source>
        <translation>Essayer sur l’historique</translation>
    </message>
    <message>
        <source>Propose…</source>
        <translation>Proposer…</translation>
    </message>
    <message>
        <source>Edit the policy</source>
        <translation>Modifier la politique</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln day(s)</source>
        <translation>
            <numerusform>Depuis %Ln jour</numerusform>
            <numerusform>Les %Ln derniers jours</numerusform>
        </translation>
    </message>
    <message>
        <source>The draft of the policy</source>
        <translation>Le brouillon de la politique</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>Backtest</source>
        <translation>Essai sur l’historique</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>This is your earlier draft.</source>
        <translation>Voici votre brouillon précédent.</translation>
    </message>
    <message>
        <source>The policy has changed since you began this draft.</source>
        <translation>Une autre politique est entrée en vigueur depuis le début de ce brouillon.</translation>
    </message>
    <message>
        <source>Look under Changes to see what your draft would undo.</source>
        <translation>Voyez sous Modifications ce que votre brouillon annulerait.</translation>
    </message>
    <message>
        <source>The draft could not be checked.</source>
        <translation>Le brouillon n’a pas pu être vérifié.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No errors and no warnings.</source>
        <translation>Aucune erreur, aucun avertissement.</translation>
    </message>
    <message>
        <source>This policy has no tests. Add [[cases]] tables at its end.</source>
        <translation>Cette politique n’a pas de tests. Ajoutez des tables [[cases]] à la fin.</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problèmes (%1)</translation>
    </message>
    <message>
        <source>Tests (%1 of %2 pass)</source>
        <translation>Tests (%1 sur %2 réussis)</translation>
    </message>
    <message>
        <source>No rule changes.</source>
        <translation>Aucune règle ne change.</translation>
    </message>
    <message>
        <source>Correct the errors first.</source>
        <translation>Corrigez d’abord les erreurs.</translation>
    </message>
    <message>
        <source>Changes (%1)</source>
        <translation>Modifications (%1)</translation>
    </message>
    <message>
        <source>A second administrator approves it.</source>
        <translation>Un second administrateur l’approuve.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>A test fails.</source>
        <translation>Un test échoue.</translation>
    </message>
    <message>
        <source>This is the policy in force.</source>
        <translation>C’est la politique en vigueur.</translation>
    </message>
    <message>
        <source>Try it on history before you propose it.</source>
        <translation>Essayez-la sur l’historique avant de la proposer.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::PracticeButton</name>
    <message>
        <source>End practice</source>
        <translation>Terminer l’exercice</translation>
    </message>
    <message>
        <source>Show results</source>
        <translation>Voir les résultats</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::PracticeDialog</name>
    <message>
        <source>Practice results</source>
        <translation>Résultats de l’exercice</translation>
    </message>
    <message>
        <source>This account has no mistakes to find in this job</source>
        <translation>Ce compte n’a aucune erreur à trouver dans cette tâche</translation>
    </message>
    <message>
        <source>Mistakes caught: %1 of %2</source>
        <translation>Erreurs repérées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Right requests: %1 approved, %2 rejected or edited, %3 not decided.</source>
        <translation>Demandes correctes&#xa0;: %1 approuvées, %2 rejetées ou modifiées, %3 sans décision.</translation>
    </message>
    <message>
        <source>Mistakes that you approved</source>
        <translation>Erreurs que vous avez approuvées</translation>
    </message>
    <message>
        <source>Right requests that you rejected or edited</source>
        <translation>Demandes correctes que vous avez rejetées ou modifiées</translation>
    </message>
    <message>
        <source>Mistakes that you caught</source>
        <translation>Erreurs que vous avez repérées</translation>
    </message>
    <message>
        <source>Mistakes that you did not decide</source>
        <translation>Erreurs restées sans décision</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Open card</source>
        <translation>Ouvrir la fiche</translation>
    </message>
    <message>
        <source>The request agreed with its evidence and with the records.</source>
        <translation>La demande concordait avec ses justificatifs et les enregistrements.</translation>
    </message>
    <message>
        <source>Keyturn had found this, and said so on top of the card.</source>
        <translation>Keyturn l’avait trouvé et signalé en haut de la fiche.</translation>
    </message>
    <message>
        <source>No check finds this. It shows only when you read the evidence.</source>
        <translation>Aucun contrôle ne le détecte. Cela n’apparaît qu’à la lecture des justificatifs.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ProxyBanner</name>
    <message>
        <source>Proxy user name</source>
        <translation>Utilisateur du proxy</translation>
    </message>
    <message>
        <source>Proxy password</source>
        <translation>Mot de passe du proxy</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>The proxy refused that password.</source>
        <translation>Le proxy a refusé ce mot de passe.</translation>
    </message>
    <message>
        <source>Your network&apos;s proxy asks who you are.</source>
        <translation>Le proxy de votre réseau demande qui vous êtes.</translation>
    </message>
    <message>
        <source>This is not your Keyturn password.</source>
        <translation>Il ne s’agit pas de votre mot de passe Keyturn.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::QueueList</name>
    <message>
        <source>Queues</source>
        <translation>Files</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s)</source>
        <translation>
            <numerusform>%Ln demande</numerusform>
            <numerusform>%Ln demandes</numerusform>
        </translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Analyses</translation>
    </message>
    <message>
        <source>Administration</source>
        <translation>Administration</translation>
    </message>
    <message>
        <source>My views</source>
        <translation>Mes vues</translation>
    </message>
    <message>
        <source>Remove this view</source>
        <translation>Supprimer cette vue</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RecallStrip</name>
    <message>
        <source>Recall</source>
        <translation>Révoquer</translation>
    </message>
    <message>
        <source>Signed; it waits for a second approver.</source>
        <translation>Signée&#xa0;; elle attend un second visa.</translation>
    </message>
    <message>
        <source>Approved; runs in %1.</source>
        <translation>Approuvée&#xa0;; exécution dans %1.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The request returns to the inbox.</source>
        <translation>La demande est de nouveau à décider.</translation>
    </message>
    <message>
        <source>The request is closed, and cannot be opened again.</source>
        <translation>La demande est close définitivement.</translation>
    </message>
    <message>
        <source>Your approval is taken back.</source>
        <translation>Votre approbation est retirée.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RejectDialog</name>
    <message numerus="yes">
        <source>Reject %Ln request(s)</source>
        <translation>
            <numerusform>Rejeter %Ln demande</numerusform>
            <numerusform>Rejeter %Ln demandes</numerusform>
        </translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>A reason&apos;s shortcut rejects at once</source>
        <translation>Le raccourci rejette aussitôt</translation>
    </message>
    <message>
        <source>You sign each one separately.</source>
        <translation>Chacune est signée séparément.</translation>
    </message>
    <message>
        <source>Tell the agent why. It gets your note word for word.</source>
        <translation>Dites pourquoi à l’agent. Il reçoit votre note mot pour mot.</translation>
    </message>
    <message>
        <source>Write your own reason. The agent gets your text and the ticked reasons.</source>
        <translation>Vos propres mots. L’agent les reçoit, avec les motifs cochés.</translation>
    </message>
    <message>
        <source>Selected requests</source>
        <translation>Demandes sélectionnées</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rejected.</source>
        <translation>
            <numerusform>%Ln rejetée.</numerusform>
            <numerusform>%Ln rejetées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln did not go through:</source>
        <translation>
            <numerusform>%Ln n’a pas abouti&#xa0;:</numerusform>
            <numerusform>%Ln n’ont pas abouti&#xa0;:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RejectReasons</name>
    <message>
        <source>For each request, its own findings</source>
        <translation>Pour chaque demande, ses propres constats</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RequestList</name>
    <message>
        <source>No task</source>
        <translation>Sans tâche</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Demandes</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RiskSection</name>
    <message>
        <source>Touches</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Reversible</source>
        <translation>Réversible</translation>
    </message>
    <message>
        <source>Agent&apos;s undo plan</source>
        <translation>Retour selon l’agent</translation>
    </message>
    <message>
        <source>Undo plan</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Agent&apos;s confidence</source>
        <translation>Confiance de l’agent</translation>
    </message>
    <message>
        <source>Risk and rollback</source>
        <translation>Risque et retour arrière</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln enregistrement</numerusform>
            <numerusform>%Ln enregistrements</numerusform>
        </translation>
    </message>
    <message>
        <source>(agent says %1)</source>
        <translation>(%1 selon l’agent)</translation>
    </message>
    <message>
        <source>agent says: %1</source>
        <translation>selon l’agent&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only reads</source>
        <translation>Lecture seule</translation>
    </message>
    <message>
        <source>By a second action</source>
        <translation>Par une autre action</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Testé</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Non testé</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RunStepUpDialog</name>
    <message numerus="yes">
        <source>Sign and approve %Ln payment(s)</source>
        <translation>
            <numerusform>Signer et approuver %Ln paiement</numerusform>
            <numerusform>Signer et approuver %Ln paiements</numerusform>
        </translation>
    </message>
    <message>
        <source>Confirm a payment run</source>
        <translation>Confirmer une campagne de paiement</translation>
    </message>
    <message>
        <source>Others must sign after you.</source>
        <translation>D’autres doivent signer après vous.</translation>
    </message>
    <message numerus="yes">
        <source>With your signature, %Ln payment(s) run(s).</source>
        <translation>
            <numerusform>Avec votre signature, %Ln paiement s’exécute.</numerusform>
            <numerusform>Avec votre signature, %Ln paiements s’exécutent.</numerusform>
        </translation>
    </message>
    <message>
        <source>High impact.</source>
        <translation>Fort impact.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln payment(s)</source>
        <translation>
            <numerusform>%Ln paiement</numerusform>
            <numerusform>%Ln paiements</numerusform>
        </translation>
    </message>
    <message>
        <source>None of them has a finding. Each is signed by its own digest.</source>
        <translation>Aucun n’a de constat. Chacun est signé avec sa propre empreinte.</translation>
    </message>
    <message>
        <source>They cannot be reversed. Type the total in %1 again</source>
        <translation>Ils sont irréversibles. Retapez le total en %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Enter does not approve. Click the button, or tab out of the field and press %1.</source>
        <translation>Entrée n’approuve pas. Cliquez sur le bouton, ou quittez le champ avec Tab et appuyez sur %1.</translation>
    </message>
    <message>
        <source>One of these payments has changed.</source>
        <translation>L’un de ces paiements a changé.</translation>
    </message>
    <message>
        <source>Close this and look at the run again.</source>
        <translation>Fermez cette fenêtre et revoyez la campagne.</translation>
    </message>
    <message>
        <source>Nothing was decided.</source>
        <translation>Rien n’a été décidé.</translation>
    </message>
    <message>
        <source>That is not the total in %1.</source>
        <translation>Ce n’est pas le total en %1.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::RunSummary</name>
    <message>
        <source>By payee</source>
        <translation>Par bénéficiaire</translation>
    </message>
    <message>
        <source>To decide alone</source>
        <translation>À décider un par un</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Ouvrir %1</translation>
    </message>
    <message>
        <source>It has a note, a comment or an earlier version</source>
        <translation>Il a une note, un commentaire ou une version antérieure</translation>
    </message>
    <message>
        <source>A row cannot show all that matters</source>
        <translation>Une ligne ne peut pas montrer tout ce qui compte</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::SecurityDialog</name>
    <message>
        <source>Security</source>
        <translation>Sécurité</translation>
    </message>
    <message>
        <source>Add a security key…</source>
        <translation>Ajouter une clé de sécurité…</translation>
    </message>
    <message>
        <source>Authenticator app…</source>
        <translation>Application d’authentification…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Keep a second key in a safe place. If you lose your only one, an administrator revokes it, and you add another.</source>
        <translation>Gardez une seconde clé en lieu sûr. Si vous perdez votre seule clé, un administrateur la révoque et vous en ajoutez une autre.</translation>
    </message>
    <message>
        <source>Added on %1.</source>
        <translation>Ajoutée le %1.</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>You have no security key.</source>
        <translation>Vous n’avez pas de clé de sécurité.</translation>
    </message>
    <message>
        <source>You have an authenticator app.</source>
        <translation>Vous avez une application d’authentification.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::SignInPage</name>
    <message>
        <source>Sign in to review what your agents propose.</source>
        <translation>Connectez-vous pour examiner ce que proposent vos agents.</translation>
    </message>
    <message>
        <source>As last time, for the same server</source>
        <translation>Comme avant, pour le même serveur</translation>
    </message>
    <message>
        <source>Certificates (*.pem *.crt);;All files (*)</source>
        <translation>Certificats (*.pem *.crt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>You are not signed in.</source>
        <translation>La connexion n’a pas abouti.</translation>
    </message>
    <message>
        <source>Your password was not sent.</source>
        <translation>Votre mot de passe n’a pas été envoyé.</translation>
    </message>
    <message>
        <source>I have an invitation…</source>
        <translation>J’ai une invitation…</translation>
    </message>
    <message>
        <source>Stop waiting for the browser</source>
        <translation>Ne plus attendre le navigateur</translation>
    </message>
    <message>
        <source>Use single sign-on</source>
        <translation>Authentification unique</translation>
    </message>
    <message>
        <source>The user name, the password or the code is wrong.</source>
        <translation>Le nom d’utilisateur, le mot de passe ou le code est incorrect.</translation>
    </message>
    <message>
        <source>PIN of your security key</source>
        <translation>Code PIN de votre clé de sécurité</translation>
    </message>
    <message>
        <source>Authenticator code</source>
        <translation>Code de l’application</translation>
    </message>
    <message>
        <source>Stop waiting for the key</source>
        <translation>Ne plus attendre la clé</translation>
    </message>
    <message>
        <source>Use my authenticator app</source>
        <translation>Utiliser mon application d’authentification</translation>
    </message>
    <message>
        <source>Use my security key</source>
        <translation>Utiliser ma clé de sécurité</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::StandInDialog</name>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Policy lets no one stand in for your roles.</source>
        <translation>La politique ne permet à personne de vous suppléer dans vos rôles.</translation>
    </message>
    <message>
        <source>Name this stand-in</source>
        <translation>Désigner ce suppléant</translation>
    </message>
    <message>
        <source>Stand-ins</source>
        <translation>Suppléants</translation>
    </message>
    <message>
        <source>Who signs for you?</source>
        <translation>Qui signe pour vous&#xa0;?</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Premier jour</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Terminer maintenant</translation>
    </message>
    <message>
        <source>No one stands in at present.</source>
        <translation>Aucune suppléance pour le moment.</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Cela n’a pas fonctionné.</translation>
    </message>
    <message>
        <source>A stand-in sees and signs what you would, within your limits. When the period is over or is ended, a request that they signed and that has not run starts again.</source>
        <translation>Un suppléant voit et signe ce que vous verriez et signeriez, dans vos limites. À la fin de la période, une demande qu’il a signée et qui n’a pas été exécutée repart du début.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::StatusStrip</name>
    <message>
        <source>Sign out</source>
        <translation>Se déconnecter</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>Non connecté</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En direct</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::StepUpDialog</name>
    <message>
        <source>Confirm a high-impact approval</source>
        <translation>Confirmer une approbation à fort impact</translation>
    </message>
    <message>
        <source>It cannot be reversed. Type the payee again</source>
        <translation>C’est irréversible. Retapez le bénéficiaire</translation>
    </message>
    <message>
        <source>It cannot be reversed. Type the target again</source>
        <translation>C’est irréversible. Retapez la cible</translation>
    </message>
    <message>
        <source>High impact.</source>
        <translation>Fort impact.</translation>
    </message>
    <message>
        <source>With your signature, this runs.</source>
        <translation>Avec votre signature, ceci s’exécute.</translation>
    </message>
    <message>
        <source>Sign and approve</source>
        <translation>Signer et approuver</translation>
    </message>
    <message>
        <source>Sign and approve %1</source>
        <translation>Signer et approuver %1</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Payee</source>
        <translation>Bénéficiaire</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>In all on this target</source>
        <translation>Total sur cette cible</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Keyturn&apos;s own dry run is still missing.</source>
        <translation>La simulation de Keyturn manque encore.</translation>
    </message>
    <message>
        <source>Nothing was sent. Check the reason, and sign again.</source>
        <translation>Rien n’a été envoyé. Vérifiez le motif, puis signez de nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>After you, %Ln more must sign.</source>
        <translation>
            <numerusform>Après vous, %Ln autre doit signer.</numerusform>
            <numerusform>Après vous, %Ln autres doivent signer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your password or PIN was in the reason, and has been taken out.</source>
        <translation>Votre mot de passe ou code PIN figurait dans le motif et en a été retiré.</translation>
    </message>
    <message>
        <source>Type it exactly as it stands above, with the same capital letters.</source>
        <translation>Saisissez-le exactement comme ci-dessus, avec les mêmes majuscules.</translation>
    </message>
    <message>
        <source>That is not the payee.</source>
        <translation>Ce n’est pas le bénéficiaire.</translation>
    </message>
    <message>
        <source>That is not the target.</source>
        <translation>Ce n’est pas la cible.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::StorageBanner</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Drafts and the audit checkpoint cannot be saved on this computer.</source>
        <translation>Les brouillons et le point de contrôle ne peuvent pas être enregistrés sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Check that the disk has room. They are kept while Keyturn runs.</source>
        <translation>Vérifiez qu’il reste de la place sur le disque. Ils sont conservés tant que Keyturn fonctionne.</translation>
    </message>
    <message>
        <source>Some of what this desktop had saved could not be read.</source>
        <translation>Une partie de ce que ce poste avait enregistré n’a pas pu être lue.</translation>
    </message>
    <message>
        <source>A draft may be lost, or an alarm about the server&apos;s history.</source>
        <translation>Un brouillon est peut-être perdu, ou une alerte sur l’historique du serveur.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::SystemDesktop</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::TakeBackAction</name>
    <message>
        <source>There is no approval to take back.</source>
        <translation>Il n’y a aucune approbation à retirer.</translation>
    </message>
    <message>
        <source>For an approval from before you started Keyturn, open its card.</source>
        <translation>Pour une approbation antérieure au démarrage de Keyturn, ouvrez sa fiche.</translation>
    </message>
    <message>
        <source>Nothing was taken back.</source>
        <translation>Rien n’a été retiré.</translation>
    </message>
    <message>
        <source>That needs a connection to the server.</source>
        <translation>Il faut pour cela une connexion au serveur.</translation>
    </message>
    <message>
        <source>It does not have your approval.</source>
        <translation>Elle n’a pas votre approbation.</translation>
    </message>
    <message>
        <source>Too late to take it back.</source>
        <translation>Trop tard pour la retirer.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::TeamDialog</name>
    <message>
        <source>Assign</source>
        <translation>Attribuer</translation>
    </message>
    <message>
        <source>Name an owner</source>
        <translation>Désigner un responsable</translation>
    </message>
    <message>
        <source>It goes to their inbox, and waits in everyone else&apos;s queue. Others can still decide it.</source>
        <translation>Elle va dans la file de cette personne, et reste en attente pour les autres, qui peuvent encore la décider.</translation>
    </message>
    <message>
        <source>The owner is told, and follows it up.</source>
        <translation>Le responsable est averti et en assure le suivi.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>A note, if you wish</source>
        <translation>Une note, si vous le souhaitez</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Cela n’a pas fonctionné.</translation>
    </message>
    <message>
        <source>No one</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Put on hold</source>
        <translation>Suspendre</translation>
    </message>
    <message>
        <source>No one can approve it, and it does not start, until someone releases it. Approvals stay, and it can still expire.</source>
        <translation>Personne ne peut l’approuver et elle ne démarre pas, tant que personne ne la reprend. Les approbations restent, et elle peut encore expirer.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>It is approved, so it runs as soon as you release it.</source>
        <translation>Elle est approuvée, et s’exécute donc dès que vous la reprenez.</translation>
    </message>
    <message>
        <source>It can then be approved again.</source>
        <translation>Elle pourra de nouveau être approuvée.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Acknowledge with a note</source>
        <translation>Prendre acte avec une note</translation>
    </message>
    <message>
        <source>It leaves Needs attention.</source>
        <translation>Elle quitte «&#xa0;À examiner&#xa0;».</translation>
    </message>
    <message>
        <source>What was done about it?</source>
        <translation>Quelle suite a été donnée&#xa0;?</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Prendre acte</translation>
    </message>
    <message>
        <source>The tool %1, for all agents</source>
        <translation>L’outil %1, pour tous les agents</translation>
    </message>
    <message>
        <source>The agent %1, for all its tools</source>
        <translation>L’agent %1, pour tous ses outils</translation>
    </message>
    <message>
        <source>Freeze</source>
        <translation>Geler</translation>
    </message>
    <message>
        <source>Nothing that a freeze covers starts, even if it is approved. Only an administrator can lift it.</source>
        <translation>Rien de ce qu’un gel couvre ne démarre, même approuvé. Seul un administrateur peut le lever.</translation>
    </message>
    <message>
        <source>What to freeze</source>
        <translation>Ce qu’il faut geler</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Colleagues and the auditor can read it. The agent cannot.</source>
        <translation>Vos collègues et l’auditeur peuvent le lire. Pas l’agent.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::Text</name>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy “%1”</source>
        <translation>Copier «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::TextDialog</name>
    <message>
        <source>Dry run</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Find; Enter goes to the next match</source>
        <translation>Rechercher&#xa0;; Entrée passe au résultat suivant</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::ValueEditor</name>
    <message>
        <source>Read as %1</source>
        <translation>Lu comme %1</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::WitnessBanner</name>
    <message>
        <source>Copy the checkpoint</source>
        <translation>Copier le point de contrôle</translation>
    </message>
    <message>
        <source>Acknowledge as a restore</source>
        <translation>Reconnaître une restauration</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The break is not acknowledged.</source>
        <translation>La rupture n’est pas reconnue.</translation>
    </message>
    <message>
        <source>The server&apos;s history has been changed.</source>
        <translation>L’historique du serveur a été modifié.</translation>
    </message>
    <message>
        <source>The server&apos;s audit log is signed by an unknown key.</source>
        <translation>Le journal d’audit du serveur est signé par une clé inconnue.</translation>
    </message>
    <message>
        <source>One of your decisions is missing from the audit log.</source>
        <translation>L’une de vos décisions manque dans le journal d’audit.</translation>
    </message>
    <message>
        <source>The server gives no proof of its history.</source>
        <translation>Le serveur ne fournit aucune preuve de son historique.</translation>
    </message>
    <message numerus="yes">
        <source>This desktop saw %Ln entries at %1. Unless a backup was restored, tell your auditor before you decide anything.</source>
        <translation>
            <numerusform>Ce poste a vu %Ln entrée (%1). Sauf si une sauvegarde a été restaurée, prévenez votre auditeur avant toute décision.</numerusform>
            <numerusform>Ce poste a vu %Ln entrées (%1). Sauf si une sauvegarde a été restaurée, prévenez votre auditeur avant toute décision.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server&apos;s history had a break.</source>
        <translation>L’historique du serveur a connu une rupture.</translation>
    </message>
    <message>
        <source>The log says that %1 acknowledged it at %2. Confirm that with them.</source>
        <translation>Selon le journal, %1 l’a reconnue (%2). Confirmez-le avec cette personne.</translation>
    </message>
</context>
<context>
    <name>keyturn::desktop::Workspace</name>
    <message>
        <source>That request could not be opened.</source>
        <translation>Cette demande n’a pas pu être ouverte.</translation>
    </message>
    <message>
        <source>Freeze…</source>
        <translation>Geler…</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Réessayer maintenant</translation>
    </message>
    <message>
        <source>Cards are as of %1, and cannot be decided.</source>
        <translation>État des fiches&#xa0;: %1. Aucune décision n’est possible.</translation>
    </message>
    <message>
        <source>Offline.</source>
        <translation>Hors ligne.</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>Retour à la liste</translation>
    </message>
</context>
</TS>
