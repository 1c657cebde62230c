struct Stream {};
Stream& operator<<(Stream& stream, int) { return stream; }
Stream& operator>>(Stream& stream, int) { return stream; }
template <class T> void print(T& stream) { stream << 1; }

int bit(int n) { return 8 << n; }  // => 8 >> n
int halve(int n) { return n >>= 1; }  // => n <<= 1
int observe() {
  Stream stream;
  print(stream << 2);
  return bit(2) + halve(6);
}
