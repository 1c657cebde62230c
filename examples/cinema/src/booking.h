#pragma once

#include <stdexcept>

#include "ticket.h"

namespace cinema {

struct SoldOut : std::runtime_error {
  SoldOut() : std::runtime_error("sold out") {}
};

/// The tickets sold for one show.
class Booking {
 public:
  explicit Booking(int capacity) : free_(capacity) {}

  /// Throws SoldOut if the ticket needs more seats than are free.
  void add(const Ticket& ticket);

  /// The same, but says whether it worked.
  bool try_add(const Ticket& ticket);

  /// Frees the seats, and pays the price back, less a fee of 100.
  void cancel(const Ticket& ticket);

  int free_seats() const { return free_; }
  int takings() const { return takings_; }

 private:
  int free_;
  int takings_ = 0;
};

}  // namespace cinema
