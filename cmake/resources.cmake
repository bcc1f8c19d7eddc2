# The English resources, laid out beside the program as they are when installed.
set(resource_dir ${PROJECT_BINARY_DIR}/share/sensemble)
file(MAKE_DIRECTORY ${resource_dir})

# An instrumented program takes many minutes to make them.
set(SENSEMBLE_RESOURCES "" CACHE PATH "Another build's share/sensemble, to copy")
if(SENSEMBLE_RESOURCES)
  add_custom_target(resources ALL ${CMAKE_COMMAND} -E copy_directory ${SENSEMBLE_RESOURCES} ${resource_dir})
  return()
endif()

find_path(WORDNET_DIR index.sense PATHS /usr/share /usr/local/share /usr/local
          PATH_SUFFIXES wordnet wordnet/dict wordnet-3.0/dict WordNet-3.0/dict REQUIRED
          DOC "The folder of WordNet 3.0's database files")

configure_file(resources/english.annotator ${resource_dir}/english.annotator COPYONLY)

# These depend on the code that shapes them rather than on the whole program, so that other
# changes do not make them again.
file(GLOB wordnet_sources lexicon/wordnet* core/archive.* core/container.*)
add_custom_command(
  OUTPUT ${resource_dir}/english.wordnet
  COMMAND sensemble wordnet ${WORDNET_DIR} -o ${resource_dir}/english.wordnet
  DEPENDS ${wordnet_sources} ${WORDNET_DIR}/index.sense)

file(GLOB vector_sources lexicon/word_vectors.* text/cooccurrence.* text/svd.* text/word_space.hpp
     text/wordnet_vectors.*)
add_custom_command(
  OUTPUT ${resource_dir}/english.vectors
  COMMAND sensemble vectors build --quiet -o ${resource_dir}/english.vectors
  DEPENDS ${vector_sources} ${resource_dir}/english.wordnet ${resource_dir}/english.annotator)

file(GLOB knowledge_sources knowledge/knowledge.* knowledge/derivation.* knowledge/domain_tables.*)
add_custom_command(
  OUTPUT ${resource_dir}/english.knowledge
  COMMAND sensemble wordnet ${WORDNET_DIR} --knowledge -o ${resource_dir}/english.knowledge
  DEPENDS ${knowledge_sources} ${resource_dir}/english.vectors)

add_custom_target(resources ALL DEPENDS ${resource_dir}/english.knowledge)
install(DIRECTORY ${resource_dir} DESTINATION share COMPONENT resources)
