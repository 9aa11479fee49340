# What `cmake --install` installs, and the three Debian packages that CPack makes of it.
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS keyturn COMPONENT desktop)
install(FILES keyturn.desktop DESTINATION ${share}/applications COMPONENT desktop)
install(FILES app.keyturn.Keyturn.metainfo.xml DESTINATION ${share}/metainfo COMPONENT desktop)
install(FILES ../resources/icons/keyturn.svg DESTINATION ${share}/icons/hicolor/scalable/apps COMPONENT desktop)
install(FILES man/keyturn.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT desktop)

set(components desktop cli)
if(KEYTURN_SERVER)
    list(APPEND components server)
    install(TARGETS keyturn-server COMPONENT server)
    install(FILES man/keyturn-server.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT server)
    install(FILES keyturn.service DESTINATION lib/systemd/system COMPONENT server)
    install(DIRECTORY ../docs/ DESTINATION ${share}/doc/keyturn-server USE_SOURCE_PERMISSIONS COMPONENT server)
endif()

install(TARGETS keyturn-cli COMPONENT cli)
install(FILES man/keyturn-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT cli)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Keyturn project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "approval gate for the actions of AI agents")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME keyturn)
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "The desktop in which people read, approve, edit or reject what agents propose.")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, libsecret-1-0, fonts-inter, fonts-dejavu-core, ca-certificates")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_RECOMMENDS "qt6-translations-l10n, xdg-utils, gnome-keyring | keepassxc")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_SUGGESTS keyturn-server)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME keyturn-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server that holds requests, and runs and verifies what was approved.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "ca-certificates, passwd")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst ${CMAKE_CURRENT_SOURCE_DIR}/debian/prerm)

set(CPACK_DEBIAN_CLI_PACKAGE_NAME keyturn-cli)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line for agents, scripts and auditors, with the MCP gateway.")
set(CPACK_DEBIAN_CLI_PACKAGE_DEPENDS ca-certificates)

foreach(component IN LISTS components)
    string(TOUPPER ${component} name)
    install(FILES ../LICENSE DESTINATION ${share}/doc/${CPACK_DEBIAN_${name}_PACKAGE_NAME} RENAME copyright COMPONENT ${component})
endforeach()

include(CPack)
