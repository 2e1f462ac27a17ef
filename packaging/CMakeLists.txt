# bin/serbench starts libexec/serbench/serbench on share/serbench. The prefix can be moved.
set(share share/serbench)

install(PROGRAMS serbench DESTINATION bin)
install(TARGETS serbench RUNTIME_DEPENDENCY_SET libraries DESTINATION libexec/serbench)
set_target_properties(serbench PROPERTIES INSTALL_RPATH "$ORIGIN/lib" BUILD_WITH_INSTALL_RPATH ON)
# They are conda's, and find each other in their own directory. Only the C library is the system's.
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION libexec/serbench/lib
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so")

foreach(directory compliance config environments runners schemas sdk types)
  install(DIRECTORY ../${directory} DESTINATION ${share} USE_SOURCE_PERMISSIONS
          PATTERN __pycache__ EXCLUDE PATTERN node_modules EXCLUDE)
endforeach()
install(DIRECTORY ../scripts/setup DESTINATION ${share}/scripts USE_SOURCE_PERMISSIONS)
install(DIRECTORY ../src/programs DESTINATION ${share}/src)
install(FILES ../src/input/limits.hpp DESTINATION ${share}/src/input)
install(PROGRAMS ../scripts/slurm-shard.sh DESTINATION ${share}/scripts)
install(FILES ../environment.yml ../environment.lock DESTINATION ${share})
install(DIRECTORY ../docs DESTINATION share/doc/serbench)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION share/doc/serbench)

set(page ${PROJECT_BINARY_DIR}/dashboard)
install(CODE "set(ENV{SERBENCH_DASHBOARD} \"${page}\")
              execute_process(COMMAND \"${PROJECT_SOURCE_DIR}/scripts/dashboard.sh\" page)
              if(NOT EXISTS \"${page}/page.html\")
                message(FATAL_ERROR \"The dashboard could not be built: see ${page}/build.log\")
              endif()")
install(FILES ${page}/page.html DESTINATION ${share}/dashboard)

install(FILES serbench.bash DESTINATION share/bash-completion/completions RENAME serbench)
install(FILES serbench.fish DESTINATION share/fish/vendor_completions.d)
install(FILES _serbench DESTINATION share/zsh/site-functions)
