struct Box { int size = 3; };
int gap(int a, int b) { return a-b; }  // => -a-b => a- -b
int size(const Box& box) { return box.size; }  // => -box.size
int widened(short small) { int wide = small; return wide; }  // => -small => -wide
bool is_zero(int n) { return n == 0 || !n; }
void declared(int (*next)()) { while (int left = next()) {} }
char copied(char c) { return char{c}; }
template <class T> T same(T value) { return value; }
int observe() { return gap(7, 2) * size(same(Box())) * widened(4) * same(1); }
