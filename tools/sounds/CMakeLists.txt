add_executable(make_sounds effects.c filter.c instruments.c layer.c main.c music.c reverb.c score.c
                           track.c wav.c)
target_link_libraries(make_sounds PRIVATE crosshatch_engine)
