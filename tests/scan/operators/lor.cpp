int mask(int a, int b, int c) { return a & b & c; }  // => (a | b) & c => (a ^ b) & c => a & b | c => a & b ^ c
int set(int flags) { return flags |= 6; }  // => flags &= 6 => flags ^= 6
int observe() { return mask(12, 10, 11) * 100 + set(3); }
