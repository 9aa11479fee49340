<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.keyturn.Keyturn</id>
  <name>Keyturn</name>
  <summary>Approve what AI agents propose</summary>
  <summary xml:lang="de">Freigeben, was KI-Agenten vorschlagen</summary>
  <summary xml:lang="fr">Approuver ce que proposent les agents d’IA</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      AI agents propose refunds, payments and production changes. You read one card and approve, edit, reject or ask for
      more evidence. A server then runs exactly what you approved, once, and checks that it happened.
    </p>
  </description>
  <launchable type="desktop-id">keyturn.desktop</launchable>
  <provides>
    <binary>keyturn</binary>
    <mediatype>x-scheme-handler/keyturn</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
