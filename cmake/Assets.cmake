# Copies what the game reads at run time to assets/ beside the program.
set(copied_assets "")

macro(crosshatch_copy_asset source name)
  set(copy "${PROJECT_BINARY_DIR}/assets/${name}")
  add_custom_command(OUTPUT "${copy}" COMMAND "${CMAKE_COMMAND}" -E copy "${source}" "${copy}"
                     DEPENDS "${source}" COMMENT "" VERBATIM)
  list(APPEND copied_assets "${copy}")
endmacro()

file(GLOB_RECURSE own_assets CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/assets"
     "${PROJECT_SOURCE_DIR}/assets/*")
list(FILTER own_assets EXCLUDE REGEX "^source/")
foreach(name IN LISTS own_assets)
  crosshatch_copy_asset("${PROJECT_SOURCE_DIR}/assets/${name}" "${name}")
endforeach()

# Fonts are a dependency, not part of the source. Without Inter the game uses a system font.
set(font_folders /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts"
                 "$ENV{HOME}/Library/Fonts" /Library/Fonts "$ENV{MINGW_PREFIX}/share/fonts"
                 "$ENV{WINDIR}/Fonts")
set(font_subfolders opentype/inter truetype/inter inter rsms-inter-fonts OTF TTF)
set(font_roles regular bold heavy)
set(font_weights Medium Bold ExtraBold)
foreach(role weight IN ZIP_LISTS font_roles font_weights)
  find_file(CROSSHATCH_FONT_${role} NAMES Inter-${weight}.otf Inter-${weight}.ttf
            PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH)
  if(CROSSHATCH_FONT_${role})
    crosshatch_copy_asset("${CROSSHATCH_FONT_${role}}" "fonts/${role}.otf")
  else()
    message(STATUS "Inter ${weight} was not found: the game will use a system font")
  endif()
endforeach()

find_file(CROSSHATCH_FONT_LICENCE NAMES copyright LICENSE.txt LICENSE
          PATHS /usr/share/doc/fonts-inter /usr/share/licenses/rsms-inter-fonts
                /usr/share/licenses/inter-font NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(CROSSHATCH_FONT_LICENCE)
  crosshatch_copy_asset("${CROSSHATCH_FONT_LICENCE}" "fonts/Inter-licence.txt")
endif()

# Not Noto Sans Arabic: Debian 12's has the three dots of the Persian letter pe upside down.
foreach(weight Regular Bold)
  string(TOLOWER "arabic-${weight}" role)
  find_file(CROSSHATCH_NOTO_${weight} NAMES NotoNaskhArabic-${weight}.ttf PATHS ${font_folders}
            PATH_SUFFIXES truetype/noto noto google-noto NO_CMAKE_FIND_ROOT_PATH)
  if(CROSSHATCH_NOTO_${weight})
    crosshatch_copy_asset("${CROSSHATCH_NOTO_${weight}}" "fonts/${role}.ttf")
  else()
    message(STATUS "Noto Naskh Arabic ${weight} was not found: Persian will use a system font")
  endif()
endforeach()

find_file(CROSSHATCH_NOTO_LICENCE NAMES copyright LICENSE
          PATHS /usr/share/doc/fonts-noto-core /usr/share/licenses/noto-fonts
                /usr/share/licenses/google-noto-fonts-common NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(CROSSHATCH_NOTO_LICENCE)
  crosshatch_copy_asset("${CROSSHATCH_NOTO_LICENCE}" "fonts/Noto-licence.txt")
endif()

add_custom_target(crosshatch_assets DEPENDS ${copied_assets})
