#include "mutator/runner/crew.h"

#include <algorithm>
#include <atomic>
#include <boost/scope_exit.hpp>
#include <future>

namespace evomut {

void Gate::enter(const Claim& claim) {
  std::unique_lock lock(mutex_);
  if (claim.alone) ++want_alone_;
  changed_.wait(lock, [&] {
    const auto is_held = [&](const std::string& name) { return held_.contains(name); };
    return claim.alone ? inside_ == 0
                       : want_alone_ == 0 && std::ranges::none_of(claim.locks, is_held);
  });
  ++inside_;
  held_.insert(claim.locks.begin(), claim.locks.end());
}

void Gate::leave(const Claim& claim) {
  const std::scoped_lock lock(mutex_);
  --inside_;
  if (claim.alone) --want_alone_;
  for (const std::string& name : claim.locks) held_.erase(name);
  changed_.notify_all();
}

Worker::Worker(Sandbox sandbox, bool shared, Gate& gate)
    : sandbox_(std::move(sandbox)), runner_(sandbox_.temporary), shared_(shared), gate_(gate) {}

bool Worker::try_turn(Claim claim, const std::function<void()>& work) {
  // Only a turn that is alone may restore a shared tree.
  if (shared_ && (claim.writes || !sandbox_.tree.touched().empty())) claim.alone = true;
  owns_tree_ = !shared_ || claim.alone;
  gate_.enter(claim);
  BOOST_SCOPE_EXIT_ALL(&) {
    runner_.clear();
    gate_.leave(claim);
  };
  if (owns_tree_) sandbox_.reset();
  sandbox_.scratch.restore({});
  work();
  runner_.clear();
  return !disturbed();
}

void Worker::turn(Claim claim, const std::function<void()>& work) {
  if (try_turn(claim, work)) return;
  claim.alone = true;
  try_turn(claim, work);
}

std::map<std::string, std::string> Worker::leftovers() const {
  auto leftovers = sandbox_.scratch.leftovers();
  if (owns_tree_) leftovers.merge(sandbox_.tree.leftovers());
  return leftovers;
}

Crew::Crew(const Settings& settings, const Workspace& workspace)
    : settings_(settings), workspace_(workspace) {}

bool Crew::isolated() {
  if (!wanted_) return false;
  if (!allowed_) allowed_ = allow_private_sandboxes(workspace_);
  return *allowed_;
}

void Crew::each(std::size_t workers, const std::function<void(Worker&)>& work) {
  workers = std::min<std::size_t>(workers, settings_.jobs);
  if (workers == 0) return;
  std::optional<SharedTree> shared;
  if (!isolated()) shared.emplace(workspace_);
  Gate gate;
  // A thread of its own for each, since a private sandbox stays with its thread.
  std::vector<std::future<void>> threads;
  threads.reserve(workers);
  for (unsigned index = 0; index < workers; ++index) {
    threads.push_back(std::async(std::launch::async, [&, index] {
      Worker worker(shared ? shared->sandbox(index) : private_sandbox(workspace_, index, hidden_),
                    shared.has_value(), gate);
      work(worker);
    }));
  }
  for (auto& thread : threads) thread.get();
}

void Crew::share(std::size_t count, const std::function<void(Worker&, std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  each(count, [&](Worker& worker) {
    BOOST_SCOPE_EXIT_ALL(&) { next = count; };
    for (std::size_t index = next++; index < count; index = next++) work(worker, index);
  });
}

}  // namespace evomut
