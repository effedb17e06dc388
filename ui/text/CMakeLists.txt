add_library(crosshatch_text STATIC
    explanation.cpp
    phrases.cpp
    sentence.cpp
    single_sentences.cpp
)
target_link_libraries(crosshatch_text PUBLIC crosshatch_core Qt6::Core)
