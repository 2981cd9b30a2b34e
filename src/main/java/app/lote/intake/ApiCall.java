package app.lote.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import app.lote.service.json.PublicJson;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.sun.net.httpserver.HttpExchange;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One request to the HTTP API, and its JSON reply. */
final class ApiCall {
    private final HttpExchange exchange;

    ApiCall(HttpExchange exchange) {
        this.exchange = exchange;
    }

    String method() {
        return exchange.getRequestMethod();
    }

    String path() {
        return exchange.getRequestURI().getRawPath();
    }

    Optional<String> header(String name) {
        return Optional.ofNullable(exchange.getRequestHeaders().getFirst(name));
    }

    InputStream body() {
        return exchange.getRequestBody();
    }

    /** Refuses any other name: a misspelt {@code catalog} must not send rows to the wrong one. */
    Map<String, List<String>> parameters(List<String> known) {
        Map<String, List<String>> values = new HashMap<>();
        String query = requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
        for (String pair : query.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (known.contains(parts[0])) {
                values.computeIfAbsent(parts[0], any -> new ArrayList<>())
                        .add(parts.length == 2 ? decode(parts[1]) : "");
            } else if (!pair.isEmpty()) {
                throw Failure.of(Reason.INVALID, "core.api.unknown-parameter", parts[0], String.join(", ", known));
            }
        }
        return values;
    }

    void setHeader(String name, String value) {
        exchange.getResponseHeaders().set(name, value);
    }

    void reply(int status, JsonElement json) throws IOException {
        byte[] bytes = (json + "\n").getBytes(UTF_8);
        setHeader("Content-Type", "application/json");
        boolean headOnly = method().equals("HEAD");
        exchange.sendResponseHeaders(status, headOnly ? -1 : bytes.length);
        if (!headOnly) {
            exchange.getResponseBody().write(bytes);
        }
    }

    /** One array, streamed. */
    void replyList(Stream<JsonObject> items) throws IOException {
        setHeader("Content-Type", "application/json");
        exchange.sendResponseHeaders(200, 0);
        Writer out = new BufferedWriter(new OutputStreamWriter(exchange.getResponseBody(), UTF_8));
        out.write('[');
        for (Iterator<JsonObject> each = items.iterator(); each.hasNext(); ) {
            out.write(each.next() + (each.hasNext() ? "," : ""));
        }
        out.write("]\n");
        out.flush();
    }

    void refuse(int status, String reason, Message why) throws IOException {
        record Refusal(Message error, String reason) {}
        reply(status, PublicJson.of(new Refusal(why, reason)));
    }

    /** The server reads each byte as a character, and curl sends accents unescaped. */
    private static String decode(String raw) {
        return URLDecoder.decode(new String(raw.getBytes(StandardCharsets.ISO_8859_1), UTF_8), UTF_8);
    }
}
