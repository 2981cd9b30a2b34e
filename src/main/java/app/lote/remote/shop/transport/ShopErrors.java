package app.lote.remote.shop.transport;

import app.lote.model.shop.remote.ShopFacts;
import app.lote.remote.connector.ShopOutage;
import app.lote.remote.http.RetryAfter;
import app.lote.remote.json.JsonNode;
import app.lote.remote.secret.SecretMask;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** Turns the failures that all shops share into exceptions and messages, which never hold the secret. */
public final class ShopErrors {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);

    /** A proxy may count the time that the shop took as the reply's age, but no request lasts longer than this. */
    private static final int OLDEST_REPLY_SECONDS = 120;

    private static final Pattern PHP_ERROR = Pattern.compile("(?:Fatal|Parse) error(?:</b>)?:\\s*([^<\\r\\n]+)");

    /** Those by which Cloudflare, SiteGround and AWS mark a challenge. */
    private static final List<String> CHALLENGE_HEADERS = List.of("cf-mitigated", "sg-captcha", "x-amzn-waf-action");

    private final String address;
    private final Clock clock;
    private final SecretMask mask;

    ShopErrors(String address, String secret, Clock clock) {
        this.address = address;
        this.clock = clock;
        mask = new SecretMask(secret);
    }

    /** The body of a reply that has a status of success and is JSON. */
    public JsonNode requireSuccess(ShopReply reply, boolean write) {
        int status = reply.status();
        Duration wait = RetryAfter.of(reply.headers(), clock, LONGEST_WAIT);
        if (status == 429) {
            throw throttled(wait);
        }
        if (status == 413 && write) {
            throw new ShopOutage(ShopOutage.Kind.TOO_LARGE, Message.of("price.fault.status", status), null);
        }
        if (isBotCheck(reply)) {
            throw new ShopOutage(ShopOutage.Kind.DOWN, Message.of("connector.fault.bot-check", status), wait);
        }
        if (status >= 500 || status == 408) {
            throw new ShopOutage(write ? kindOfFailedWrite(reply, wait) : ShopOutage.Kind.DOWN, causeOf(reply), wait);
        }
        if (!reply.isSuccess()) {
            throw refusalOf(reply);
        }
        if (reply.body().isMissing()) {
            throw new ShopOutage(write ? kindOfFailedWrite(reply, wait) : ShopOutage.Kind.DOWN, causeOf(reply), null);
        }
        if (!write && reply.number("Age").orElse(0) > OLDEST_REPLY_SECONDS) {
            throw ignoresQuery();
        }
        return reply.body();
    }

    /** The items of a list that a reading must have: taking anything else for an empty one would hide products. */
    public List<JsonNode> requireList(JsonNode node) {
        if (!node.isList()) {
            throw unexpected();
        }
        return node.items();
    }

    /** Returns the last id. Paging by id would skip products in silence if the shop sorted them in another way. */
    public long requireAscending(long after, List<String> ids) {
        long last = after;
        for (String id : ids) {
            if (numberOf(id) <= last) {
                throw ignoresQuery();
            }
            last = numberOf(id);
        }
        return last;
    }

    public long numberOf(String id) {
        if (!id.matches("[0-9]{1,18}")) {
            throw unexpected();
        }
        return Long.parseLong(id);
    }

    public boolean isOwnServer(HttpUrl url) {
        return Objects.equals(url.resolve("/"), HttpUrl.get(address).resolve("/"));
    }

    public Failure unexpected() {
        return stop(Reason.BAD_SOURCE, "unexpected");
    }

    /** For a reply that answers another question than Lote's, such as a page that has come before. */
    public Failure ignoresQuery() {
        return stop(Reason.BAD_SOURCE, "ignores-query");
    }

    /** Names the shop's new address, as the user would have to enter it. */
    public Failure movedTo(HttpUrl target) {
        String url = target.newBuilder()
                .username("")
                .password("")
                .query(null)
                .fragment(null)
                .build()
                .toString();
        return stop(Reason.BAD_SOURCE, "redirect", quote(url.replaceFirst("/(wp-json|admin/api)/.*|/$", "")));
    }

    /** The message's first argument is the shop's address. */
    public Failure stop(Reason reason, String cause, Object... more) {
        List<Object> arguments = new ArrayList<>(List.of(address));
        arguments.addAll(List.of(more));
        return new Failure(reason, new Message("connector.stop." + cause, arguments), null);
    }

    public static ShopOutage throttled(@Nullable Duration wait) {
        return new ShopOutage(ShopOutage.Kind.THROTTLED, Message.of("connector.fault.throttled"), wait);
    }

    public static ShopOutage unanswered(Message why, boolean write) {
        return new ShopOutage(write ? ShopOutage.Kind.REPLY_LOST : ShopOutage.Kind.DOWN, why, null);
    }

    /** For a write whose reply does not say what came of each item. */
    public static ShopOutage incomplete() {
        return new ShopOutage(ShopOutage.Kind.BROKEN_OFF, Message.of("connector.fault.incomplete"), null);
    }

    /** Runs a later request of a write, whose failure no longer means that nothing was applied. */
    public static <T> T afterPartialWrite(Supplier<T> rest) {
        try {
            return rest.get();
        } catch (ShopOutage outage) {
            throw new ShopOutage(
                    outage.kind().leavesDoubt() ? outage.kind() : ShopOutage.Kind.BROKEN_OFF,
                    outage.message(),
                    outage.retryAfter().orElse(null));
        } catch (Failure failure) {
            // The caller meets the same failure again when it sends what is left.
            throw incomplete();
        }
    }

    /** The shop's own words, fit to stand in a message. */
    public String quote(String text) {
        return mask.quote(text);
    }

    /** For one item, with the shop's own reason. */
    public Message refusal(String reason) {
        return reason.isEmpty()
                ? Message.of("connector.item.refused")
                : Message.of("connector.item.refused-because", quote(reason));
    }

    public void requireLocation(@Nullable String chosen, List<ShopFacts.Location> locations) {
        if (chosen != null
                && locations.stream().noneMatch(location -> location.id().equals(chosen))) {
            throw stop(Reason.BAD_SOURCE, "no-such-location", chosen);
        }
    }

    /** A gateway that tires of waiting sends a page with a status of its choice, while the shop behind it goes on writing. */
    private static ShopOutage.Kind kindOfFailedWrite(ShopReply reply, @Nullable Duration wait) {
        if (reply.status() == 503 && wait != null) {
            return ShopOutage.Kind.DOWN; // only a shop that is closed on purpose says when to come back
        }
        boolean fromShopItself = (reply.isSuccess() || reply.status() == 500)
                && (!reply.isWebPage() || PHP_ERROR.matcher(reply.otherText()).find());
        return fromShopItself ? ShopOutage.Kind.BROKEN_OFF : ShopOutage.Kind.REPLY_LOST;
    }

    private static boolean isBotCheck(ShopReply reply) {
        return reply.body().isMissing()
                && (reply.status() == 202
                        || CHALLENGE_HEADERS.stream()
                                .anyMatch(name -> reply.headers().get(name) != null));
    }

    private Message causeOf(ShopReply reply) {
        Matcher phpError = PHP_ERROR.matcher(reply.otherText());
        if (phpError.find()) {
            return Message.of("connector.fault.php", quote(phpError.group(1).strip()));
        }
        if (!reply.isSuccess()) {
            return Message.of("price.fault.status", reply.status());
        }
        return reply.isWebPage()
                ? Message.of(
                        "connector.fault.page",
                        quote(Jsoup.parse(reply.otherText()).title()))
                : Message.of("connector.fault.cut-off");
    }

    private RuntimeException refusalOf(ShopReply reply) {
        HttpUrl target = reply.redirect();
        if (target != null) {
            return isOwnServer(target)
                    ? new ShopOutage(
                            ShopOutage.Kind.DOWN,
                            Message.of("connector.fault.sent-on", quote(target.encodedPath())),
                            null)
                    : movedTo(target);
        }
        return switch (reply.status()) {
            case 401 -> stop(Reason.UNAUTHORIZED, "wrong-key");
            case 402 -> stop(Reason.UNAUTHORIZED, "unpaid");
            case 403 -> stop(Reason.UNAUTHORIZED, "forbidden");
            case 404 -> stop(Reason.BAD_SOURCE, "wrong-address");
            case 407 -> stop(Reason.BAD_SOURCE, "proxy");
            default -> stop(Reason.BAD_SOURCE, "status", reply.status());
        };
    }
}
