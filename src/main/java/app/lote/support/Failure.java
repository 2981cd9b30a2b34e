package app.lote.support;

import app.lote.text.Message;
import app.lote.text.Texts;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Work cannot go on, for a cause that the user can be told. A bad row is a {@code Problem} instead. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Reason reason;
    private final transient Message message;

    public Failure(Reason reason, Message message, @Nullable Throwable cause) {
        super(cause);
        this.reason = reason;
        this.message = message;
    }

    public static Failure of(Reason reason, String code, Object... arguments) {
        return new Failure(reason, Message.of(code, arguments), null);
    }

    /** Refuses a request if something stands in its way. */
    public static void refuseIf(Optional<Message> obstacle) {
        if (obstacle.isPresent()) {
            throw new Failure(Reason.CONFLICT, obstacle.get(), null);
        }
    }

    public Reason reason() {
        return reason;
    }

    public Message message() {
        return message;
    }

    @Override
    public String getMessage() {
        return Texts.english().get(message);
    }
}
