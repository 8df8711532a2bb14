# Without SIMD, since the page's coach links it.
twenty48_library(levels USES rules)
