# Writes OUTPUT: for each file under FOLDER, its path and its text as a C++ initializer.
file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
set(entries "")
foreach(path IN LISTS paths)
  file(READ ${FOLDER}/${path} text)
  string(LENGTH "${text}" length)
  string(APPEND entries "{\"${path}\", {R\"embedded(${text})embedded\", ${length}}},\n")
endforeach()
file(WRITE ${OUTPUT} "${entries}")
