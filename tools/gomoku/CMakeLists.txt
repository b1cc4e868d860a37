option(CROSSHATCH_NATIVE_TRAINER "Train the Gomoku network with all of this processor's vector instructions" OFF)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(gomoku-lab ${sources})
target_link_libraries(gomoku-lab PRIVATE crosshatch_engine)

if(CROSSHATCH_NATIVE_TRAINER AND NOT MSVC)
  set_source_files_properties(model.c trunk.c PROPERTIES COMPILE_OPTIONS
                              "-march=native;-mprefer-vector-width=512;-ffast-math;-ffp-contract=fast")
endif()
