#pragma once

namespace cinema {

/// One seat for one adult. Prices are in cents.
class Ticket {
 public:
  explicit Ticket(int hour = 20) : hour_(hour) {}
  virtual ~Ticket() = default;

  /// Shows that start before 17:00 are cheaper.
  virtual int price() const;
  virtual int seats() const { return 1; }
  virtual bool admits(int /*age*/) const { return true; }

 private:
  int hour_;
};

/// Half the price, up to the age of 12.
class ChildTicket : public Ticket {
 public:
  explicit ChildTicket(int hour) : Ticket(hour) {}

  int price() const override;
  bool admits(int age) const override;
};

/// Seats for a group, in which every fifth person goes free.
class GroupTicket : public Ticket {
 public:
  GroupTicket(int hour, int people) : Ticket(hour), people_(people) {}

  int price() const override;
  int seats() const override { return people_; }

 private:
  int people_;
};

}  // namespace cinema
