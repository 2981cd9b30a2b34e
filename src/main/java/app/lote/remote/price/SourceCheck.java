package app.lote.remote.price;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.source.PriceSource;
import app.lote.remote.http.HttpClients;
import app.lote.remote.json.JsonScan;
import app.lote.support.Failure;
import app.lote.support.Reason;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Refuses a price source that cannot work, or that would leak a credential, and says what to mend. */
public final class SourceCheck {
    private static final Pattern ORIGIN = Pattern.compile("(?i)https?://([^/?#\\\\]+)");
    private static final Pattern POINTER = Pattern.compile("(/([^~/]|~[01])*+)++");
    private static final Pattern HEADER = Pattern.compile("[\\w!#$%&'*+.^`|~-]+ *:[^\\p{Cc}]*");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_]\\w*");

    private SourceCheck() {}

    public static void require(PriceSource source) {
        requireAddress(source.url());
        String body = source.request().body();
        check(body == null || JsonScan.isJson(new RequestTemplate(body).asJson(List.of("A"), "A")), "body");
        for (String header : source.request().headers()) {
            check(HEADER.matcher(header).matches() && !header.contains("{sku"), "header");
        }
        CredentialFinder.refuseLiteral(source);
        requireEncryption(source, Reason.INVALID);
        check(source.sends(PriceSource.SKU) || source.sends(PriceSource.SKUS), "no-sku");
        String variable = source.auth().secretEnv();
        check(variable == null || VARIABLE.matcher(variable).matches(), "variable");
        check(variable == null || source.needsSecret(), "secret-unused");
        requirePointers(source.reply());
        requireRanges(source.load(), source.request().perRequest());
        requireRange("page-size", requireNonNullElse(source.reply().pageSize(), 1), 1_000_000);
        if (source.request().perRequest() > 1) {
            check(!source.sends(PriceSource.SKU), "bulk-template");
            check(source.reply().sku() != null, "bulk-pointer");
        }
    }

    static void requireEncryption(PriceSource source, Reason reason) {
        boolean exposed = source.needsSecret()
                && HttpClients.isPlainHttp(source.url())
                && !HttpClients.isThisComputer(source.url());
        if (exposed && !source.auth().allowHttp()) {
            throw Failure.of(
                    reason, VendorApi.of(source) == VendorApi.OTHER ? "price.invalid.http" : "price.invalid.http-shop");
        }
    }

    private static void requireAddress(String url) {
        Matcher origin = ORIGIN.matcher(url);
        check(origin.lookingAt() && !CONTROL.matcher(url).find(), "url");
        check(!origin.group(1).contains("@"), "user-in-url");
        check(!origin.group(1).contains("{"), "placeholder-in-host");
        check(!url.contains("#"), "fragment");
        check(HttpUrl.parse(new RequestTemplate(url).asUrl(List.of("A"), "A")) != null, "url");
    }

    private static void requirePointers(PriceSource.Reply reply) {
        requirePointer(reply.items().isEmpty() ? null : reply.items());
        requirePointer(reply.sku());
        requirePointer(reply.price());
        requirePointer(reply.currency());
        reply.rules().forEach(rule -> requirePointer(rule.pointer()));
        String scale = reply.scale();
        check(
                scale == null
                        || ItemReader.SCALE.matcher(scale).matches()
                        || POINTER.matcher(scale).matches(),
                "scale");
    }

    private static void requirePointer(@Nullable String pointer) {
        if (pointer != null) {
            check(POINTER.matcher(pointer).matches(), "pointer", pointer);
        }
    }

    public static void requireRanges(PriceSource.Load load, int perRequest) {
        requireRange("per-request", perRequest, 1000);
        requireRange("lookups", load.lookups(), 256);
        requireRange("timeout", load.timeoutSeconds(), 3600);
        Double rate = load.rate();
        check(rate == null || (rate >= 0.01 && rate <= 1_000_000), "rate");
    }

    private static void requireRange(String what, int value, int most) {
        check(value >= 1 && value <= most, what, most);
    }

    private static void check(boolean holds, String what, Object... arguments) {
        if (!holds) {
            throw Failure.of(Reason.INVALID, "price.invalid." + what, arguments);
        }
    }
}
