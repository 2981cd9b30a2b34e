package app.lote.remote.price;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.lote.model.source.PriceSource;
import com.google.gson.JsonPrimitive;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills placeholders in one pass, so that a SKU such as {@code {secret}} stays text. */
final class RequestTemplate {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(?:skus?|secret)}");

    private final List<Slot> slots = new ArrayList<>();
    private final String end;

    /** A quoted placeholder stands inside a JSON string. */
    private record Slot(String before, String placeholder, boolean quoted) {}

    RequestTemplate(String text) {
        Matcher matcher = PLACEHOLDER.matcher(text);
        boolean quoted = false;
        int from = 0;
        while (matcher.find()) {
            String before = text.substring(from, matcher.start());
            quoted ^= before.replaceAll("\\\\.|[^\"]", "").length() % 2 == 1;
            slots.add(new Slot(before, matcher.group(), quoted));
            from = matcher.end();
        }
        end = text.substring(from);
    }

    /** Whether several SKUs become one text with commas, which the service will split at every comma. */
    boolean joinsInJson() {
        return slots.stream().anyMatch(slot -> slot.quoted && slot.placeholder.equals(PriceSource.SKUS));
    }

    String asUrl(List<String> skus, String secret) {
        StringBuilder url = new StringBuilder();
        for (Slot slot : slots) {
            StringJoiner values = new StringJoiner(",");
            for (String value : valuesOf(slot, skus, secret)) {
                values.add(percentEncoded(value));
            }
            url.append(slot.before).append(values);
        }
        return url.append(end).toString();
    }

    String asJson(List<String> skus, String secret) {
        StringBuilder json = new StringBuilder();
        for (Slot slot : slots) {
            boolean array = !slot.quoted && slot.placeholder.equals(PriceSource.SKUS);
            StringJoiner values = array ? new StringJoiner(",", "[", "]") : new StringJoiner(",");
            for (String value : valuesOf(slot, skus, secret)) {
                values.add(slot.quoted ? jsonEscaped(value) : '"' + jsonEscaped(value) + '"');
            }
            json.append(slot.before).append(values);
        }
        return json.append(end).toString();
    }

    /** Leaves only the characters that mean the same in a path and in a query. */
    static String percentEncoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    static String jsonEscaped(String text) {
        String quoted = new JsonPrimitive(text).toString();
        return quoted.substring(1, quoted.length() - 1);
    }

    private static List<String> valuesOf(Slot slot, List<String> skus, String secret) {
        return slot.placeholder.equals(PriceSource.SECRET) ? List.of(secret) : skus;
    }
}
