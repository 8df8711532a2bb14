twenty48_library(report USES rules formats engine coach endgame)
target_link_libraries(twenty48_report PUBLIC nlohmann_json::nlohmann_json)
twenty48_embed(twenty48_report englishTable ${PROJECT_SOURCE_DIR}/shell/words/en.json)
