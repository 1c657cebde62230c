#include "ticket.h"

namespace cinema {

int Ticket::price() const { return hour_ < 17 ? 800 : 1200; }

int ChildTicket::price() const { return Ticket::price() / 2; }

bool ChildTicket::admits(int age) const { return age <= 12; }

int GroupTicket::price() const { return Ticket::price() * (people_ - people_ / 5); }

}  // namespace cinema
