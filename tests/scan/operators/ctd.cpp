long sum = 0;

struct Tray {
  void resize(int size) { this->size = size; }  // => use the local size
  void constant(const int size) { this->size = size; }
  void other_type(const char* size) { this->size = size[0]; }
  int scoped() const {
    {
      const int size = 7;
      sum += size + this->size;  // => use the local size
    }
    return this->size;
  }
  int size = 1;
};

long observe() {
  Tray tray;
  tray.resize(5);
  sum += tray.scoped();
  return sum;
}
