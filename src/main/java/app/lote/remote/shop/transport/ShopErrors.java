package app.lote.remote.shop.transport;

import app.lote.model.shop.remote.ShopFacts;
import app.lote.model.source.PriceSource;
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
import java.util.function.Supplier;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Turns the failures that all shops share into exceptions and messages, which never hold the secret. */
public final class ShopErrors {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);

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
        Message why = Message.of("price.fault.status", status);
        Duration wait = RetryAfter.of(reply.headers(), clock, LONGEST_WAIT);
        if (status == 429) {
            throw throttled(wait);
        }
        if (status >= 500 || status == 408) {
            // A gateway that tires of waiting also replies 503, while the shop behind it goes on writing. Only a shop
            // that is closed on purpose says when to come back.
            boolean closedOnPurpose = status == 503 && wait != null;
            throw new ShopOutage(
                    write && !closedOnPurpose ? ShopOutage.Kind.REPLY_LOST : ShopOutage.Kind.DOWN, why, wait);
        }
        if (!reply.isSuccess()) {
            throw refusalOf(reply);
        }
        if (reply.body().isMissing()) {
            throw unanswered(Message.of("price.fault.not-json"), write);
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
            if (!id.matches("[0-9]{1,18}") || Long.parseLong(id) <= last) {
                throw unexpected();
            }
            last = Long.parseLong(id);
        }
        return last;
    }

    public Failure unexpected() {
        return stop(Reason.BAD_SOURCE, "unexpected");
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
        return unanswered(Message.of("connector.fault.incomplete"), true);
    }

    /** Runs a later request of a write, whose failure no longer means that nothing was applied. */
    public static <T> T afterPartialWrite(Supplier<T> rest) {
        try {
            return rest.get();
        } catch (ShopOutage outage) {
            throw new ShopOutage(
                    ShopOutage.Kind.REPLY_LOST,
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

    private Failure refusalOf(ShopReply reply) {
        HttpUrl target = reply.redirect();
        if (target != null) {
            return stop(Reason.BAD_SOURCE, "redirect", quote(PriceSource.withoutCredentials(target.toString())));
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
