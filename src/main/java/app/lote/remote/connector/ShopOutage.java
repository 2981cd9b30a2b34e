package app.lote.remote.connector;

import app.lote.text.Message;
import app.lote.text.Texts;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call to a shop failed for a cause that may pass by itself. */
public final class ShopOutage extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        /** Nothing was applied: the shop asks for a slower pace. */
        THROTTLED,
        /** Nothing was applied: no connection could be made, which a wrong address also causes. */
        UNREACHABLE,
        /** Nothing was applied: the shop is out of service, or a reading failed on the way. */
        DOWN,
        /** Nothing was applied: the shop takes no write of that many items. */
        TOO_LARGE,
        /** Only from a write, which the shop itself has ended: any part of it may have been applied. */
        BROKEN_OFF,
        /** Only from a write: any part of it may have been applied, or may still be, minutes later. */
        REPLY_LOST;

        /** Whether only reading the items back tells what the write has done. */
        public boolean leavesDoubt() {
            return this == BROKEN_OFF || this == REPLY_LOST;
        }
    }

    private final Kind kind;
    private final transient Message message;
    private final @Nullable Duration retryAfter;

    public ShopOutage(Kind kind, Message message, @Nullable Duration retryAfter) {
        this.kind = kind;
        this.message = message;
        this.retryAfter = retryAfter;
    }

    public Kind kind() {
        return kind;
    }

    /** A clause about the shop, such as "it replied with status 503", to follow a colon. */
    public Message message() {
        return message;
    }

    /** How long the shop asks Lote to wait, if it says. */
    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }

    @Override
    public String getMessage() {
        return kind + ": " + Texts.english().get(message);
    }
}
