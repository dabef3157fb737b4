//===- Channel.h - Typed messages to and from a worker --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A worker is a fork, so both ends are the same program and need no format of
// their own. These types can be sent: numbers, enums and plain structs of them;
// std::string, vectors, std::map, std::optional, std::pair and std::variant;
// types with toJSON and fromJSON; and structs that list their members:
//
//   auto fields() { return std::tie(name, verdict); }
//
//===----------------------------------------------------------------------===//

#ifndef ASSAY_SUPPORT_PROCESS_CHANNEL_H
#define ASSAY_SUPPORT_PROCESS_CHANNEL_H

#include "support/JSON.h"
#include "support/process/Worker.h"

#include <variant>

namespace assay {

/// The type of a request, reply or message that carries nothing.
using Nothing = std::monostate;

/// Turns values into bytes and back. Both directions share `transfer`, so they
/// cannot disagree on the format.
class Codec {
public:
  template <typename T>
  static std::string encode(const T &value) {
    Codec writer;
    writer.transfer(const_cast<T &>(value));
    return std::move(writer.written);
  }

  template <typename T>
  static T decode(StringRef bytes) {
    Codec reader;
    reader.unread = bytes;
    T value{};
    reader.transfer(value);
    return value;
  }

private:
  template <typename T>
  using FieldsOf = decltype(std::declval<T &>().fields());
  template <typename T>
  using ResizeOf = decltype(std::declval<T &>().resize(0));
  template <typename T>
  using FromJSONOf = decltype(fromJSON(
      json::Value(nullptr), std::declval<T &>(), std::declval<json::Path>()));

  void transferBytes(void *data, size_t size) {
    if (!unread) {
      written.append(static_cast<char *>(data), size);
      return;
    }
    if (unread->size() < size)
      llvm::report_fatal_error("a worker's message is cut short");
    memcpy(data, unread->data(), size);
    unread = unread->drop_front(size);
  }

  void transfer(std::string &text) {
    text.resize(exchange(text.size()));
    transferBytes(text.data(), text.size());
  }

  template <typename T>
  void transfer(std::optional<T> &value) {
    if (exchange(value.has_value()))
      transfer(value ? *value : value.emplace());
  }

  template <typename... Ts>
  void transfer(std::variant<Ts...> &value) {
    size_t wanted = exchange(value.index()), index = 0;
    ((index++ == wanted ? transfer(unread ? value.template emplace<Ts>()
                                          : std::get<Ts>(value))
                        : void()),
     ...);
  }

  template <typename Key, typename Value, typename Order>
  void transfer(std::map<Key, Value, Order> &map) {
    auto pairs =
        exchange(std::vector<std::pair<Key, Value>>(map.begin(), map.end()));
    if (unread)
      map = {pairs.begin(), pairs.end()};
  }

  template <typename First, typename Second>
  void transfer(std::pair<First, Second> &pair) {
    transfer(pair.first);
    transfer(pair.second);
  }

  template <typename T>
  void transfer(T &value) {
    static_assert(!std::is_pointer_v<T> && !std::is_same_v<T, StringRef>,
                  "the other process cannot follow a pointer");
    if constexpr (llvm::is_detected<FieldsOf, T>::value) {
      std::apply([&](auto &...field) { (transfer(field), ...); },
                 value.fields());
    } else if constexpr (llvm::is_detected<ResizeOf, T>::value) {
      value.resize(exchange(value.size()));
      for (auto &element : value)
        transfer(element);
    } else if constexpr (std::is_trivially_copyable_v<T>) {
      transferBytes(&value, sizeof(value));
    } else {
      static_assert(llvm::is_detected<FromJSONOf, T>::value,
                    "give this type a member fields()");
      std::string text = exchange(unread ? "" : printJSON(value));
      if (unread)
        value = parseOwnJSON<T>(text);
    }
  }

  /// Writes `value`, or reads another in its place.
  template <typename T>
  T exchange(T value) {
    transfer(value);
    return value;
  }

  std::string written;
  /// Set when reading.
  std::optional<StringRef> unread;
};

/// Sends a message from a worker that is still serving its request.
template <typename Message>
using PostTo = function_ref<void(const Message &)>;

/// Exactly one of the three is set.
template <typename Reply, typename Message = Nothing>
struct Answer {
  std::optional<Message> message;
  std::optional<Reply> reply;
  std::optional<WorkerDeath> death;
};

template <typename Request, typename Reply, typename Message = Nothing>
class TypedWorker : public Worker {
public:
  using Event = Answer<Reply, Message>;

  /// `service` runs in the child. It takes a Request, and a PostTo<Message> if
  /// it wants one, and returns the Reply.
  template <typename Function>
  TypedWorker(Function service, double hangSeconds)
      : Worker(
            [service](StringRef bytes, Worker::Post postBytes) {
              auto request = Codec::decode<Request>(bytes);
              auto post = [&](const Message &message) {
                postBytes(Codec::encode(message));
              };
              if constexpr (std::is_invocable_v<Function, Request>)
                return Codec::encode<Reply>(service(std::move(request)));
              else
                return Codec::encode<Reply>(
                    service(std::move(request), PostTo<Message>(post)));
            },
            hangSeconds) {}

  /// Hands over a request, to a new process if none is alive.
  void send(const Request &request = {}) {
    Worker::send(Codec::encode(request));
  }

  /// Returns the next event, if one comes within `milliseconds`.
  std::optional<Event> receive(int milliseconds) {
    std::optional<WorkerEvent> event = Worker::receive(milliseconds);
    return event ? std::optional(decode(std::move(*event))) : std::nullopt;
  }

  /// Sends a request, and waits for the reply or the worker's death.
  Event call(const Request &request = {},
             function_ref<void(Message)> onMessage = nullptr) {
    return decode(Worker::call(Codec::encode(request), [&](StringRef bytes) {
      if (onMessage)
        onMessage(Codec::decode<Message>(bytes));
    }));
  }

  /// Ends a worker that does not answer, and says where it was.
  Event abandon(std::string cause) {
    return decode(collectDeath(std::move(cause)));
  }

private:
  static Event decode(WorkerEvent raw) {
    Event event;
    if (raw.kind == WorkerEvent::Kind::Message)
      event.message = Codec::decode<Message>(raw.text);
    else if (raw.kind == WorkerEvent::Kind::Reply)
      event.reply = Codec::decode<Reply>(raw.text);
    else
      event.death = std::move(raw.death);
    return event;
  }
};

/// Runs `job` once in a fork, and gives what it returns or how it died.
template <typename Job>
auto runInWorker(double hangSeconds, Job job) {
  return TypedWorker<Nothing, decltype(job())>([&](Nothing) { return job(); },
                                               hangSeconds)
      .call();
}

/// The same for a job that takes a PostTo<Message> and returns nothing. What it
/// posts reaches `onMessage` even if it dies later.
template <typename Message>
std::optional<WorkerDeath>
streamFromWorker(double hangSeconds, function_ref<void(PostTo<Message>)> job,
                 function_ref<void(Message)> onMessage) {
  TypedWorker<Nothing, Nothing, Message> worker(
      [&](Nothing, PostTo<Message> post) {
        job(post);
        return Nothing();
      },
      hangSeconds);
  return worker.call({}, onMessage).death;
}

} // namespace assay

#endif // ASSAY_SUPPORT_PROCESS_CHANNEL_H
