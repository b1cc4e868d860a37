# Crosshatch.app. It is put together on installing, so that a build has its programs where the
# other systems have them.
set(bundle Crosshatch.app)
set(program_folder ${bundle}/Contents/MacOS)
set(asset_folder ${bundle}/Contents/Resources/assets)
set(document_folder ${bundle}/Contents/Resources)
file(READ "${packaging}/macos/start.txt" how_to_start)

set(CROSSHATCH_SIGNER - CACHE STRING "The identity that signs the bundle; - signs it ad hoc")
set(oldest_macos "${CMAKE_OSX_DEPLOYMENT_TARGET}")
if(NOT oldest_macos)
  set(oldest_macos 11.0)
endif()
configure_file("${packaging}/macos/Info.plist.in" "${generated}/Info.plist" @ONLY)
install(FILES "${generated}/Info.plist" DESTINATION ${bundle}/Contents)
install(FILES "${packaging}/icons/crosshatch.icns" DESTINATION ${bundle}/Contents/Resources)

# Homebrew's SDL2 is sdl2-compat, which opens SDL3 at run time, unseen by the linker.
find_library(CROSSHATCH_SDL3 NAMES SDL3 DOC "The SDL3 that the bundle carries for sdl2-compat")
set_target_properties(crosshatch PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
configure_file("${packaging}/macos/CompleteBundle.cmake.in" "${generated}/CompleteBundle.cmake" @ONLY)

add_custom_target(disk-image COMMAND "${CMAKE_CPACK_COMMAND}" -G DragNDrop -C $<CONFIG>
                  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" VERBATIM)
add_dependencies(disk-image ${programs})
