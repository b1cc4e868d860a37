# What `cmake --install` lays out, in two components: `game` for players, `engine` for programmers.
# Nothing installed holds an absolute path, so the tree may be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(generated "${PROJECT_BINARY_DIR}/packaging")
set(application_id org.crosshatch.Crosshatch)
set(programs crosshatch-cli pbrain-crosshatch)
if(CROSSHATCH_WINDOW)
  list(APPEND programs crosshatch)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME engine)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Crosshatch")
add_library(Crosshatch::engine ALIAS crosshatch_engine)
set_target_properties(crosshatch_engine PROPERTIES EXPORT_NAME engine)
target_compile_features(crosshatch_engine INTERFACE c_std_11)
install(TARGETS crosshatch_engine EXPORT engine INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/crosshatch TYPE INCLUDE)
install(EXPORT engine NAMESPACE Crosshatch:: FILE CrosshatchTargets.cmake
        DESTINATION "${package_folder}")
write_basic_package_version_file("${generated}/CrosshatchConfigVersion.cmake"
                                 COMPATIBILITY SameMinorVersion)
install(FILES "${packaging}/CrosshatchConfig.cmake" "${generated}/CrosshatchConfigVersion.cmake"
        DESTINATION "${package_folder}")

# Each system's file sets program_folder, asset_folder and document_folder, and adds what is its own.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
if(WIN32)
  include(InstallWindows)
elseif(APPLE AND CROSSHATCH_WINDOW)
  include(InstallMacOS)
else()
  include(InstallLinux)
endif()

install(TARGETS ${programs} RUNTIME DESTINATION "${program_folder}")
configure_file("${packaging}/README.txt.in" "${generated}/README.txt" @ONLY)
install(FILES "${generated}/README.txt" DESTINATION "${document_folder}")

if(CROSSHATCH_WINDOW)
  # File by file, since the build's own folder keeps assets that the source has since dropped.
  foreach(asset IN LISTS copied_assets)
    cmake_path(RELATIVE_PATH asset BASE_DIRECTORY "${PROJECT_BINARY_DIR}/assets" OUTPUT_VARIABLE name)
    cmake_path(GET name PARENT_PATH folder)
    install(FILES "${asset}" DESTINATION "${asset_folder}/${folder}")
  endforeach()

  file(RELATIVE_PATH way_to_assets "${CMAKE_INSTALL_FULL_BINDIR}"
       "${CMAKE_INSTALL_FULL_DATADIR}/crosshatch")
  set_property(SOURCE src/platform/assets.c APPEND
               PROPERTY COMPILE_DEFINITIONS XH_INSTALLED_ASSETS="${way_to_assets}")
endif()

if(APPLE AND CROSSHATCH_WINDOW)
  # Last, since it signs all that is in the bundle.
  install(SCRIPT "${generated}/CompleteBundle.cmake")
endif()
