#include "booking.h"

namespace cinema {

void Booking::add(const Ticket& ticket) {
  if (ticket.seats() > free_) throw SoldOut();
  free_ -= ticket.seats();
  takings_ += ticket.price();
}

bool Booking::try_add(const Ticket& ticket) {
  try {
    add(ticket);
    return true;
  } catch (const SoldOut&) {
    return false;
  }
}

void Booking::cancel(const Ticket& ticket) {
  free_ += ticket.seats();
  takings_ -= ticket.price() - 100;
}

}  // namespace cinema
