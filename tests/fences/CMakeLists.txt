if(NOT SINTER_SANITIZE)
    add_library(fences MODULE fences.c)
endif()
