/** Set by the build, and empty in the plain one. Code behind a test of it is absent from the builds that fail the test. */
declare const PORTAL: "" | "crazygames" | "playables" | "poki";
