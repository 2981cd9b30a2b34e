package app.lote.remote.price;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.source.Preset;
import app.lote.model.source.PriceSource;
import app.lote.model.source.PriceSource.Auth;
import app.lote.model.source.PriceSource.Load;
import app.lote.model.source.PriceSource.Reply;
import app.lote.model.source.PriceSource.Request;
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
import java.util.function.Function;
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
                        sourceOf(key, "", DATA.getProperty(key + ".url")).needsSecret()))
                .toList();
    }

    /** Takes the address as the user pasted it. It may be empty for a preset that needs none. */
    public static PriceSource source(String key, String name, String address) {
        if (!keys().contains(key)) {
            throw Failure.of(Reason.INVALID, "price.invalid.preset", key, String.join(", ", keys()));
        }
        PriceSource source = sourceOf(key, name, urlOf(key, address));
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

    private static PriceSource sourceOf(String key, String name, String url) {
        Function<String, Optional<String>> field = suffix -> Optional.ofNullable(DATA.getProperty(key + "." + suffix));
        return new PriceSource(
                name,
                url,
                new Request(
                        field.apply("body").orElse(null),
                        field.apply("headers").orElse("").lines().toList(),
                        field.apply("per-request").map(Integer::valueOf).orElse(1)),
                new Auth(field.apply("basic").map(Boolean::valueOf).orElse(false), null, false),
                new Reply(
                        field.apply("items").orElse(""),
                        field.apply("sku").orElse(null),
                        field.apply("price").orElse(Reply.DEFAULT.price()),
                        field.apply("currency").orElse(null),
                        field.apply("scale").orElse(null),
                        field.apply("rules")
                                .orElse("")
                                .lines()
                                .map(Presets::rule)
                                .toList(),
                        field.apply("page-size").map(Integer::valueOf).orElse(null)),
                new Load(
                        field.apply("lookups").map(Integer::valueOf).orElse(Load.DEFAULT.lookups()),
                        field.apply("rate").map(Double::valueOf).orElse(null),
                        field.apply("timeout").map(Integer::valueOf).orElse(Load.DEFAULT.timeoutSeconds())));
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
