# One portable folder: the programs with their libraries and assets beside them.
set(program_folder .)
set(asset_folder assets)
set(document_folder .)
file(READ "${packaging}/windows/start.txt" how_to_start)

# Gives a program its icon, version information and manifest.
function(crosshatch_describe program description)
  configure_file("${packaging}/windows/program.rc.in" "${generated}/${program}.rc" @ONLY)
  target_sources(${program} PRIVATE "${generated}/${program}.rc")
  set_source_files_properties("${generated}/${program}.rc" PROPERTIES OBJECT_DEPENDS
    "${packaging}/icons/crosshatch.ico;${packaging}/windows/program.manifest")
  target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()

enable_language(RC)
crosshatch_describe(crosshatch-cli "Crosshatch in a terminal")
crosshatch_describe(pbrain-crosshatch "Crosshatch's Gomoku engine")

if(MSVC)
  set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
  include(InstallRequiredSystemLibraries)
endif()

if(NOT CROSSHATCH_WINDOW)
  return()
endif()

crosshatch_describe(crosshatch "Crosshatch")
# No console window, yet the program starts at main.
set_target_properties(crosshatch PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(crosshatch PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)

set(default "")
if(VCPKG_INSTALLED_DIR)
  set(default "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}")
endif()
set(CROSSHATCH_LIBRARIES "${default}" CACHE PATH
    "The folder whose bin/*.dll and share/*/copyright are installed with the game")
if(NOT CROSSHATCH_LIBRARIES)
  install(CODE [[message(WARNING "No DLLs are installed, since CROSSHATCH_LIBRARIES is not set")]])
  return()
endif()

file(GLOB libraries "${CROSSHATCH_LIBRARIES}/bin/*.dll")
file(GLOB licences "${CROSSHATCH_LIBRARIES}/share/*/copyright")
list(FILTER libraries EXCLUDE REGEX "cmocka[^/]*$")
list(FILTER licences EXCLUDE REGEX "/(cmocka|pkgconf|vcpkg-[^/]*)/copyright$")
install(FILES ${libraries} DESTINATION .)
foreach(licence IN LISTS licences)
  cmake_path(GET licence PARENT_PATH folder)
  cmake_path(GET folder FILENAME library)
  install(FILES "${licence}" RENAME ${library}.txt DESTINATION licences)
endforeach()
