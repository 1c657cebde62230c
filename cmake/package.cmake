# The manual's place in an installation, and the Debian package that `cpack` makes.
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "the evomut authors")
set(CPACK_PACKAGE_DESCRIPTION
  "evomut makes small faults in a C++ project, runs the project's tests on them,
and shows the faults that no test notices.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Beyond the libraries: what copies and builds a project, and the headers of Clang that the scan reads.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "cmake, git, ninja-build, g++ | c++-compiler, libclang-common-19-dev")
include(CPack)
