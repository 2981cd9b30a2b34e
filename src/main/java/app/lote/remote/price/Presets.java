package app.lote.remote.price;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.source.Preset;
import app.lote.model.source.PriceSource;
import app.lote.model.source.ReplyRule;
import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The shop systems that Lote knows. Each is a few lines of {@code presets.properties}. */
public final class Presets {
    private static final String SHOP = "{shop}";
    private static final Properties DATA = load();

    private Presets() {}

    public static List<Preset> all() {
        return keys().stream()
                .map(key -> new Preset(
                        key,
                        DATA.getProperty(key + ".title"),
                        Message.of("price.preset." + key + ".address"),
                        Message.of("price.preset." + key + ".key"),
                        (DATA.getProperty(key + ".url") + DATA.getProperty(key + ".origin")).contains(SHOP),
                        template(key).needsSecret()))
                .toList();
    }

    /** Takes the address as the user pasted it. It may be empty for a preset that needs none. */
    public static PriceSource source(String key, String name, String address) {
        if (!keys().contains(key)) {
            throw Failure.of(Reason.INVALID, "price.invalid.preset", key, String.join(", ", keys()));
        }
        PriceSource source =
                template(key).toBuilder().name(name).url(urlOf(key, address)).build();
        SourceCheck.require(source);
        return source;
    }

    private static String urlOf(String key, String address) {
        String pasted = address.strip().replaceFirst("[?#].*", "");
        Matcher parts = Pattern.compile(DATA.getProperty(key + ".address"), Pattern.CASE_INSENSITIVE)
                .matcher(pasted.contains("://") ? pasted : "https://" + pasted);
        if (!parts.matches()) {
            throw Failure.of(Reason.INVALID, "price.invalid.shop", Message.of("price.preset." + key + ".address"));
        }
        return DATA.getProperty(key + ".url")
                .replace("{origin}", requireNonNullElse(parts.group(1), DATA.getProperty(key + ".origin")))
                .replace(SHOP, requireNonNullElse(parts.group(2), ""));
    }

    private static PriceSource template(String key) {
        PriceSource.Builder source = PriceSource.builder().currency(null);
        set(key, "url", source::url);
        set(key, "body", source::body);
        set(key, "headers", lines -> source.headers(lines.lines().toList()));
        set(key, "basic", value -> source.basic(Boolean.parseBoolean(value)));
        set(key, "items", source::items);
        set(key, "sku", source::sku);
        set(key, "price", source::price);
        set(key, "currency", source::currency);
        set(key, "scale", source::scale);
        set(key, "rules", lines -> source.rules(lines.lines().map(Presets::rule).toList()));
        set(key, "page-size", value -> source.pageSize(Integer.valueOf(value)));
        set(key, "per-request", value -> source.perRequest(Integer.parseInt(value)));
        set(key, "lookups", value -> source.lookups(Integer.parseInt(value)));
        set(key, "rate", value -> source.rate(Double.valueOf(value)));
        set(key, "timeout", value -> source.timeoutSeconds(Integer.parseInt(value)));
        return source.build();
    }

    private static void set(String key, String field, Consumer<String> setter) {
        Optional.ofNullable(DATA.getProperty(key + "." + field)).ifPresent(setter);
    }

    private static ReplyRule rule(String line) {
        List<String> words = List.of(line.split(" "));
        ReplyRule.Meaning meaning =
                Keyed.find(ReplyRule.Meaning.class, words.get(0)).orElseThrow();
        return new ReplyRule(words.get(1), words.subList(2, words.size()), meaning);
    }

    private static List<String> keys() {
        return List.of(DATA.getProperty("presets").split(" "));
    }

    private static Properties load() {
        try (InputStream in = Presets.class.getResourceAsStream("presets.properties")) {
            Properties data = new Properties();
            data.load(in);
            return data;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
