# What `cmake --install` adds to the programs, and the Debian package. Models and translations are inside the programs.
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATADIR}/doc/rondo) # named as the package is, not as the project
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(FILES credits.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/packaging) # where the manual's links lead
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC PATTERN make-screenshots EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC OPTIONAL)
if(NOT LINUX)
    return()
endif()

set(share ${CMAKE_INSTALL_DATADIR})
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/rondo.svg)
install(FILES linux/rondo.desktop DESTINATION ${share}/applications)
install(FILES linux/org.rondo.Rondo.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES linux/rondo-mime.xml DESTINATION ${share}/mime/packages RENAME rondo.xml)
install(FILES ${icon} DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${icon} DESTINATION ${share}/icons/hicolor/scalable/mimetypes RENAME application-x-rondo-project.svg)
install(FILES linux/copyright TYPE DOC)

# These are compiled into the programs, so their notices travel with them.
foreach(library cli11 dlib eigen3 fast-float opencv-flann simdjson)
    file(REAL_PATH /usr/share/doc/lib${library}-dev/copyright notice)
    install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/third-party RENAME ${library}.txt OPTIONAL)
endforeach()

foreach(page rondo.1 rondo-cli.1 rondo-media.1)
    set(built ${CMAKE_CURRENT_BINARY_DIR}/${page})
    configure_file(man/${page} ${built} @ONLY)
    execute_process(COMMAND gzip --best --no-name --force --keep ${built} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${built}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rondo)
set(CPACK_PACKAGE_CONTACT "The Rondo developers <rondo@localhost>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Rondo plays tracking data on a pitch beside the match video, finds passes and
shots in it, rates shots with expected goals, and makes clips and PDF reports.
It reads the common tracking and event formats, and has a command line for
whole seasons.")
# Linked libraries are found by dpkg-shlibdeps; these are loaded or run at need.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Debian 12 keeps the plugin for SVG images in the library's own package.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    ca-certificates fonts-inter libqt6sql6-sqlite "libssl3t64 | libssl3" qt6-qpa-plugins
    "qt6-svg-plugins | libqt6svg6 (<< 6.5)" qt6-translations-l10n)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, hicolor-icon-theme, shared-mime-info, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland")
include(CPack)
