struct Handle { explicit operator bool() const { return true; } };
bool pending(bool done) { return!done; }  // => return done
int missing(Handle h) { if (!h) return 1; return 0; }  // => if (h)
bool is_null(Handle h) { return !h; }
int as_number(int* p) { return !p; }
int observe() { return pending(true) + 2 * missing({}); }
