# The header-only libraries: from the system, or else from where scripts/setup puts them (see env.sh).
if(NOT "$ENV{TWENTY48_CACHE}" STREQUAL "")
  set(twenty48_cache $ENV{TWENTY48_CACHE})
elseif(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(twenty48_cache $ENV{XDG_CACHE_HOME}/twenty48)
else()
  set(twenty48_cache $ENV{HOME}/.cache/twenty48)
endif()

find_package(CLI11 2.1 QUIET CONFIG PATHS ${twenty48_cache}/libraries)
find_package(nlohmann_json 3.11 QUIET CONFIG PATHS ${twenty48_cache}/libraries)
# By its header, since older packages of it define no target.
find_path(RAPIDJSON_HEADERS rapidjson/encodedstream.h HINTS ${twenty48_cache}/libraries/include NO_CMAKE_FIND_ROOT_PATH)

if(NOT CLI11_FOUND OR NOT nlohmann_json_FOUND OR NOT RAPIDJSON_HEADERS)
  message(FATAL_ERROR "twenty48 needs the libraries CLI11 2.1, nlohmann_json 3.11 and RapidJSON 1.1, or later ones. "
                      "Get them in one of these ways, and run cmake again:\n"
                      "  sudo apt-get install libcli11-dev nlohmann-json3-dev rapidjson-dev   (Debian, Ubuntu)\n"
                      "  sudo dnf install cli11-devel json-devel rapidjson-devel              (Fedora)\n"
                      "  brew install cli11 nlohmann-json rapidjson                           (macOS)\n"
                      "  scripts/setup --libraries                                            (from conda-forge, without root)\n"
                      "For copies of your own, pass -DCMAKE_PREFIX_PATH=FOLDER.")
endif()
