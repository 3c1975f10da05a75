// What the header needs, where a %destructor of variants goes.

#include <cstdio>

#define note(...) std::fprintf(stderr, __VA_ARGS__)

inline void note_value(int value) { note(" %d", value); }

// A number that counts its constructions and destructions, and that AddressSanitizer watches.
class Value {
 public:
  Value(int number = 0) : number_(new int(number)) { ++alive; }
  Value(const Value& other) : Value(int(other)) {}
  Value& operator=(const Value& other) {
    *number_ = other;
    return *this;
  }
  ~Value() {
    delete number_;
    --alive;
  }
  operator int() const { return *number_; }

  static inline long alive = 0;

 private:
  int* number_;
};
