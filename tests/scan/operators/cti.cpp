struct Tray {
  explicit Tray(int size) : size(size) {}
  void resize(int size) { this->size = size; }  // => use the field size
  static int no_this(int size) { return size; }
  void read_only(int size) const { ++size; }
  int other_type(const char* size) const { return size[0]; }
  int uncaptured() const {
    return [](int size) { return size; }(3);
  }
  int size;
};

long observe() {
  Tray tray(1);
  tray.resize(5);
  return tray.size;
}
