set(check "${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake")
add_test(NAME layers COMMAND "${CMAKE_COMMAND}" -P "${check}")
add_test(NAME layers_check_can_fail
         COMMAND "${CMAKE_COMMAND}" "-DCHECK=${check}" "-DTREE=${CMAKE_CURRENT_BINARY_DIR}/tree"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/TryIncludes.cmake")
