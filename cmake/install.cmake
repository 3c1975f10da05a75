# What `cmake --install` and CPack deliver. No file holds the prefix, so the result can be moved.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/anoa)
write_basic_package_version_file(anoaConfigVersion.cmake COMPATIBILITY AnyNewerVersion
                                 ARCH_INDEPENDENT)
install(TARGETS anoa anoa_parsecheck EXPORT anoaTargets)
install(EXPORT anoaTargets NAMESPACE anoa:: DESTINATION ${package_folder})
install(FILES cmake/anoaConfig.cmake cmake/AnoaGenerate.cmake
              ${PROJECT_BINARY_DIR}/anoaConfigVersion.cmake DESTINATION ${package_folder})
install(DIRECTORY ${PROJECT_BINARY_DIR}/links/ DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/anoa)
install(TARGETS anoa_liby anoa_libl DESTINATION ${CMAKE_INSTALL_LIBDIR}/anoa)
install(TARGETS anoa_libfl EXPORT anoaTargets DESTINATION ${CMAKE_INSTALL_LIBDIR}/anoa)
install(DIRECTORY packaging/xslt packaging/include DESTINATION ${CMAKE_INSTALL_DATADIR}/anoa)
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES packaging/anoa.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/completion.bash RENAME anoa
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES packaging/completion.zsh RENAME _anoa
        DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# The program holds these libraries, whose licences ask that their notices go with it.
foreach(library libfmt-dev nlohmann-json3-dev libutf8proc-dev)
  file(REAL_PATH /usr/share/doc/${library}/copyright notice)
  if(EXISTS ${notice})
    install(FILES ${notice} RENAME ${library} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences)
  else()
    install(CODE "message(WARNING \"If you pass anoa on, add the licence of ${library}.\")")
  endif()
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The anoa project" CACHE STRING "The maintainer that the .deb names")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "It generates scanners and IELR(1) parsers in eight languages, and explains conflicts.")
if(NOT ANOA_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
