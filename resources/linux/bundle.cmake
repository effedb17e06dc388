# Makes CPack's archive relocatable: it brings Qt and the other libraries that a desktop may lack.
if(NOT CPACK_GENERATOR STREQUAL TGZ)
    return()
endif()
find_program(patchelf patchelf REQUIRED)
set(top ${CPACK_TEMPORARY_DIRECTORY})
set(bundle ${top}/lib/crosshatch)

file(GLOB plugins RELATIVE ${CPACK_QT_PLUGINS} ${CPACK_QT_PLUGINS}/*/*.so)
list(FILTER plugins INCLUDE REGEX
     "^(imageformats|platforminputcontexts|printsupport|wayland-(shell|decoration).*)/|qxcb\\.|qoffscreen|qwayland-generic|desktopportal")
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH kind)
    file(COPY ${CPACK_QT_PLUGINS}/${plugin} DESTINATION ${bundle}/plugins/${kind})
endforeach()
file(GLOB translations ${CPACK_QT_TRANSLATIONS}/qtbase_*.qm)
list(FILTER translations INCLUDE REGEX "_(de|es|ja)\\.qm$")
file(COPY ${translations} DESTINATION ${bundle}/translations)
file(WRITE ${top}/bin/qt.conf "[Paths]\nPrefix = ../lib/crosshatch\nPlugins = plugins\nTranslations = translations\n")

# These belong with the system's own drivers, fonts and services.
set(system "ld-linux.*|libc|libm|libdl|libpthread|libresolv|libgcc_s|libstdc\\+\\+|libE?GL(X|dispatch)?|libX11.*|libxcb"
           "libfontconfig|libfreetype|libharfbuzz|libdbus-1|libcups|libwayland-.*|libg(lib|io|object|module|thread)-2\\.0|libz")
list(JOIN system "|" system)
file(GLOB_RECURSE modules ${bundle}/*.so)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${top}/bin/crosshatch MODULES ${modules}
     RESOLVED_DEPENDENCIES_VAR libraries PRE_EXCLUDE_REGEXES "^(${system})\\.so")
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${bundle}/${name})
    list(APPEND modules ${bundle}/${name})
endforeach()
foreach(binary IN LISTS modules ITEMS ${top}/bin/crosshatch)
    cmake_path(GET binary PARENT_PATH folder)
    file(RELATIVE_PATH way ${folder} ${bundle})
    execute_process(COMMAND ${patchelf} --set-rpath "$ORIGIN/${way}" ${binary} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
