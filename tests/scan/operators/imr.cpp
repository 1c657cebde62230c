struct Radio {
  int volume() const { return 1; }
  int tune(int band) const { return band; }
  int level = 2;
};

struct Alarm {
  int volume() const { return 10; }
  int tune() const { return 0; }
  int level = 20;
};

struct Clock : Radio, Alarm {
  int music() const { return Radio::volume(); }  // => use Alarm's volume()
  int ring() const { return Alarm::level; }  // => use Radio's level
  int station() const { return Radio::tune(3); }
};

long observe() { return Clock().music() + Clock().ring(); }
