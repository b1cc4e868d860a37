# Installs the engine, moves it, builds the example against it, and plays a game with that.
cmake_minimum_required(VERSION 3.20)
set(scratch "${BUILD}/tests/scratch/installed engine")

function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE out ERROR_VARIABLE out)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${ARGN} failed:\n${out}")
  endif()
  set(output "${out}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE "${scratch}")
run("${CMAKE_COMMAND}" --install "${BUILD}" --config ${CONFIG} --component engine
    --prefix "${scratch}/first")
file(RENAME "${scratch}/first" "${scratch}/moved")
run("${CMAKE_COMMAND}" -S "${EXAMPLE}" -B "${scratch}/build" -G "${GENERATOR}"
    "-DCMAKE_C_COMPILER=${COMPILER}" "-DCMAKE_PREFIX_PATH=${scratch}/moved"
    -DCMAKE_BUILD_TYPE=${CONFIG} "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${scratch}>")
run("${CMAKE_COMMAND}" --build "${scratch}/build" --config ${CONFIG})
run("${scratch}/selfplay" tictactoe unbeatable unbeatable)
if(NOT output MATCHES "\n9\\. first [a-c][1-3]\nresult: draw\n$")
  message(FATAL_ERROR "Two perfect players did not draw:\n${output}")
endif()
