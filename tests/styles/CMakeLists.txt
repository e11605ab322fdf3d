add_executable(styles bitmap.c design.c drawing.c main.c painter.c puzzle_file.c style.c trial.c
                      ${PROJECT_SOURCE_DIR}/samples/draw/noise.c)
target_link_libraries(styles PRIVATE test_helpers)
add_test(NAME test_styles COMMAND styles 1 $<IF:$<BOOL:${RINGPROOF_SANITIZE}>,15,60>)

set_tests_properties(test_styles PROPERTIES TIMEOUT 1200 ENVIRONMENT OMP_WAIT_POLICY=passive)
