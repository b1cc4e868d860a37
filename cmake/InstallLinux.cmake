# The usual Unix tree, with what a freedesktop.org desktop reads.
set(program_folder "${CMAKE_INSTALL_BINDIR}")
set(asset_folder "${CMAKE_INSTALL_DATADIR}/crosshatch")
set(document_folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/crosshatch")
file(READ "${packaging}/linux/start.txt" how_to_start)

foreach(program IN LISTS programs)
  set(page "${generated}/${program}.6")
  configure_file("${packaging}/man/${program}.6" "${page}" @ONLY)
  file(ARCHIVE_CREATE OUTPUT "${page}.gz" PATHS "${page}" FORMAT raw COMPRESSION GZip)
  install(FILES "${page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endforeach()

if(NOT CROSSHATCH_WINDOW)
  return()
endif()

set(shared "${CMAKE_INSTALL_DATAROOTDIR}")
install(FILES "${packaging}/linux/crosshatch.desktop" DESTINATION "${shared}/applications")
install(FILES "${packaging}/linux/crosshatch.xml" DESTINATION "${shared}/mime/packages")
install(FILES "${packaging}/linux/${application_id}.metainfo.xml" DESTINATION "${shared}/metainfo")

file(GLOB icons CONFIGURE_DEPENDS "${packaging}/icons/*.png")
foreach(icon IN LISTS icons)
  cmake_path(GET icon STEM size)
  install(FILES "${icon}" RENAME crosshatch.png
          DESTINATION "${shared}/icons/hicolor/${size}x${size}/apps")
endforeach()
