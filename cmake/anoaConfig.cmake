include("${CMAKE_CURRENT_LIST_DIR}/anoaTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/AnoaGenerate.cmake")
