# The test is told what is shipped, so a new sound is checked without anyone listing it.
set(folder "${PROJECT_SOURCE_DIR}/assets/sounds")
file(GLOB names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.wav")
list(TRANSFORM names REPLACE "(.*)\\.wav$" "\"\\1\"")
list(JOIN names "," names)

crosshatch_test(test_sound_files SOURCES test_sound_files.c sound.c LIBRARIES crosshatch_engine)
target_compile_definitions(test_sound_files PRIVATE "SOUND_NAMES=${names}")
