# The language, warnings and sanitizers of every target.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The generator expression keeps multi-configuration generators from adding a subfolder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_compile_definitions(XH_VERSION="${PROJECT_VERSION}")
if(WIN32)
  add_compile_definitions(WIN32_LEAN_AND_MEAN NOMINMAX _CRT_SECURE_NO_WARNINGS)
elseif(APPLE)
  add_compile_definitions(_DARWIN_C_SOURCE)
else()
  add_compile_definitions(_DEFAULT_SOURCE)
endif()

if(MSVC)
  add_compile_options(/W3 /utf-8 $<$<BOOL:${CROSSHATCH_WERROR}>:/WX>)
else()
  # Fused multiply-adds would make a seed play differently from one processor to the next.
  add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wvla -Wstrict-prototypes
                      -ffp-contract=off $<$<BOOL:${CROSSHATCH_WERROR}>:-Werror>)
endif()

if(MINGW)
  add_compile_options(-Wno-float-conversion) # its own isfinite and isnan raise this
endif()
if(CMAKE_C_COMPILER_ID MATCHES "Clang" AND NOT MSVC)
  add_compile_options(-Wno-enum-float-conversion) # enum is how C names a whole number
endif()

# Windows gives the main thread 1 or 2 MB of stack, where the other systems give 8.
if(MSVC)
  add_link_options(/STACK:8388608)
elseif(WIN32)
  add_link_options(LINKER:--stack,8388608)
endif()

if(CROSSHATCH_SANITIZE)
  add_compile_options(-fsanitize=${CROSSHATCH_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${CROSSHATCH_SANITIZE})
endif()
