#include "lsp/server.hpp"

#include "base/text.hpp"
#include "lsp/checker.hpp"
#include "lsp/features.hpp"
#include "lsp/framing.hpp"
#include "os/terminal.hpp"

namespace anoa {
namespace {

constexpr auto kFeatures =
    std::to_array<std::pair<std::string_view, Message (*)(const Question&)>>({
        {"textDocument/completion", answer_completion},
        {"textDocument/definition", answer_definition},
        {"textDocument/documentSymbol", answer_outline},
        {"textDocument/foldingRange", answer_folding},
        {"textDocument/formatting", answer_formatting},
        {"textDocument/hover", answer_hover},
        {"textDocument/prepareRename", answer_prepare_rename},
        {"textDocument/references", answer_references},
        {"textDocument/rename", answer_rename},
        {"textDocument/semanticTokens/full", answer_semantic_tokens},
    });

Message server_capabilities(const Message& client) {
  constexpr int kIncremental = 2;
  Message all{{"positionEncoding", "utf-16"},
              {"textDocumentSync", {{"openClose", true}, {"change", kIncremental}}},
              {"completionProvider", {{"triggerCharacters", {"%", "$", "@"}}}},
              {"semanticTokensProvider", {{"legend", semantic_token_legend()}, {"full", true}}}};
  for (const char* name : {"codeAction", "definition", "documentFormatting", "documentSymbol",
                           "foldingRange", "hover", "references", "rename"})
    all[sformat("{}Provider", name)] = true;
  if (client.value("/textDocument/rename/prepareSupport"_json_pointer, false))
    all["renameProvider"] = {{"prepareProvider", true}};
  return all;
}

/// No message of the protocol nests nearly so deep, and copying one that did would overflow the
/// stack.
Message parse_message(const std::string& content) {
  constexpr int kDeepest = 100;
  return Message::parse(
      content, [](int depth, auto /*event*/, auto& /*value*/) { return depth < kDeepest; },
      /*allow_exceptions=*/false);
}

class LanguageServer {
 public:
  explicit LanguageServer(const Request& request)
      : workspace_(request), checker_(request, [this](Message params) {
          notify("textDocument/publishDiagnostics", std::move(params));
        }) {}

  int run() {
    FrameReader reader;
    for (std::string bytes; !has_exited_ && !(bytes = read_some_input()).empty();) {
      reader.feed(bytes);
      take_all(reader);
    }
    return stage_ == Stage::shut_down ? 0 : 1;
  }

 private:
  enum class Stage : std::uint8_t { new_born, serving, shut_down };

  /// A request is answered at once, so only one that still waits here can be cancelled.
  void take_all(FrameReader& reader) {
    std::vector<std::pair<Message, std::string>> batch;
    std::set<Message> cancelled;
    while (std::optional<Frame> frame = reader.next()) {
      const Message& message =
          batch.emplace_back(parse_message(frame->content), frame->fault).first;
      if (message.contains("method") && message["method"] == "$/cancelRequest" &&
          message.contains("params") && message["params"].contains("id"))
        cancelled.insert(message["params"]["id"]);
    }
    for (const auto& [message, fault] : batch) {
      if (has_exited_) return;
      if (message.is_discarded()) {
        refuse(nullptr, ErrorCode::parse_error, fault.empty() ? "a message is not JSON" : fault);
      } else {
        take(message, cancelled);
      }
    }
  }

  void take(const Message& message, const std::set<Message>& cancelled) {
    const Message id = message.contains("id") ? message["id"] : Message();
    const bool is_request = id.is_string() || id.is_number();
    if (!message.contains("method") || !message["method"].is_string() ||
        (!is_request && !id.is_null())) {
      const bool is_response = message.contains("result") || message.contains("error");
      if (!is_response)
        refuse(is_request ? id : Message(), ErrorCode::invalid_request,
               "a message needs a method, and its id must be a number or a string");
      return;
    }
    const auto& method = message["method"].get_ref<const std::string&>();
    const Message none = Message::object();
    const Message& params = message.contains("params") ? message["params"] : none;
    const auto fail = [&](ErrorCode code, const std::string& why) {
      constexpr int kError = 1;
      is_request ? refuse(id, code, why)
                 : notify("window/showMessage",
                          {{"type", kError}, {"message", sformat("{}: {}", method, why)}});
    };
    try {
      if (!is_request) return hear(method, params);
      if (cancelled.contains(id))
        return refuse(id, ErrorCode::request_cancelled, "the request was cancelled");
      answer(id, method, params);
    } catch (const Message::exception& fault) {
      fail(ErrorCode::invalid_params, fault.what());
    } catch (const Failure& failure) {
      fail(ErrorCode::request_failed, failure.what());
    } catch (const std::exception& fault) {
      fail(ErrorCode::internal_error, fault.what());
    }
  }

  void answer(const Message& id, const std::string& method, const Message& params) {
    if (stage_ == Stage::new_born && method == "initialize") {
      client_ = params.value("capabilities", Message::object());
      reply(id, {{"capabilities", server_capabilities(client_)},
                 {"serverInfo", {{"name", "anoa"}, {"version", ANOA_VERSION}}}});
      stage_ = Stage::serving;
    } else if (stage_ == Stage::new_born) {
      refuse(id, ErrorCode::server_not_initialized, "initialize must come first");
    } else if (stage_ == Stage::shut_down || method == "initialize") {
      refuse(
          id, ErrorCode::invalid_request,
          stage_ == Stage::serving ? "initialize may come only once" : "the server is shut down");
    } else if (method == "shutdown") {
      stage_ = Stage::shut_down;
      reply(id, nullptr);
    } else if (method == "textDocument/codeAction") {
      const SharedDocument document = workspace_.find(uri_in(params));
      reply(id, checker_.fixes_in(*document, read_range(document->lines, params.at("range"))));
    } else {
      for (const auto& [name, feature] : kFeatures) {
        if (name == method)
          return reply(id, feature({workspace_, workspace_.find(uri_in(params)), params, client_}));
      }
      refuse(id, ErrorCode::method_not_found, sformat("anoa does not know {}", method));
    }
  }

  void hear(const std::string& method, const Message& params) {
    has_exited_ = method == "exit";
    if (stage_ != Stage::serving) return;
    if (method == "textDocument/didOpen") {
      const Message& item = params.at("textDocument");
      const std::string language = item.value("languageId", "");
      const FileKind by_language =
          language == "lex" || language == "flex" ? FileKind::scanner : FileKind::grammar;
      update(params, kind_of_file(uri_in(params)).value_or(by_language),
             item.at("text").get<std::string>());
    } else if (method == "textDocument/didChange") {
      const SharedDocument before = workspace_.find(uri_in(params));
      std::string text = before->original;
      for (const Message& change : params.at("contentChanges")) apply_change(change, text);
      update(params, before->kind, std::move(text));
    } else if (method == "textDocument/didClose") {
      workspace_.close(uri_in(params));
      checker_.forget(uri_in(params));
    }
  }

  static std::string uri_in(const Message& params) {
    return params.at("textDocument").at("uri").get<std::string>();
  }

  static void apply_change(const Message& change, std::string& text) {
    const auto offset = [&](const char* end) {
      return offset_in(text, read_position(change["range"].at(end)));
    };
    const bool is_part = change.contains("range") && !change["range"].is_null();
    const std::size_t begin = is_part ? offset("start") : 0;
    text.replace(begin, is_part ? std::max(offset("end"), begin) - begin : text.size(),
                 change.at("text").get<std::string>());
  }

  void update(const Message& params, FileKind kind, std::string text) {
    const auto version = params.at("textDocument").at("version").get<std::int64_t>();
    checker_.check(workspace_.set(uri_in(params), kind, std::move(text)), version);
  }

  void send(Message message) {
    message["jsonrpc"] = "2.0";
    const std::string bytes =
        framed(message.dump(-1, ' ', false, Message::error_handler_t::replace));
    const std::lock_guard lock(output_);
    try {
      print(bytes);
    } catch (const Failure&) {
      has_exited_ = true;  // The editor is gone.
    }
  }

  void reply(const Message& id, Message result) {
    Message message{{"id", id}};
    message["result"] = std::move(result);
    send(std::move(message));
  }

  void refuse(const Message& id, ErrorCode code, const std::string& why) {
    send({{"id", id}, {"error", {{"code", code}, {"message", why}}}});
  }

  void notify(const char* method, Message params) {
    Message message{{"method", method}};
    message["params"] = std::move(params);
    send(std::move(message));
  }

  Stage stage_ = Stage::new_born;
  std::atomic<bool> has_exited_ = false;
  Message client_;
  std::mutex output_;
  Workspace workspace_;
  Checker checker_;  // Its threads use the rest, so it ends first.
};

}  // namespace

int serve_editor(const Request& request) { return LanguageServer(request).run(); }

}  // namespace anoa
