twenty48_library(verify USES record formats json)
