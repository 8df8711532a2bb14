#pragma once

#include "rules/message.hpp"

#include <utility>
#include <variant>

namespace twenty48 {

// Why something failed.
using Error = Message;

// A value or an Error. The project builds without exceptions, to keep the WebAssembly small.
template <typename T> class [[nodiscard]] Result {
public:
    Result(T value) : outcome_(std::move(value)) {}
    Result(Error error) : outcome_(std::move(error)) {}

    explicit operator bool() const { return outcome_.index() == 0; }

    T& operator*() { return *std::get_if<T>(&outcome_); }
    const T& operator*() const { return *std::get_if<T>(&outcome_); }
    T* operator->() { return std::get_if<T>(&outcome_); }
    const T* operator->() const { return std::get_if<T>(&outcome_); }

    const Error& error() const { return *std::get_if<Error>(&outcome_); }

private:
    std::variant<T, Error> outcome_;
};

} // namespace twenty48
