long sum = 0;

struct Lock {
  ~Lock();  // => ~Lock() no longer runs its body
};

Lock::~Lock() { sum += 1; }

struct Device {
  virtual ~Device() { sum += 2; }  // => ~Device() no longer runs its body
};

struct Idle {
  ~Idle() { (void)0; }
};

template <class T>
struct Guard {
  ~Guard();  // => ~Guard() no longer runs its body
};

template <class T>
Guard<T>::~Guard() {
  sum += sizeof(T);
}

long observe() {
  {
    [[maybe_unused]] const Lock lock;
    [[maybe_unused]] const Device device;
    [[maybe_unused]] const Guard<int> guard;
  }
  return sum;
}
