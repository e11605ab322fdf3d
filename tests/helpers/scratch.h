/* Files in a temporary folder that is removed at exit. Returned paths stay valid until then. */
#pragma once

const char *scratch_path(const char *name);
/* Creates or replaces the file, and returns its path. */
const char *scratch_write(const char *name, const char *text);
