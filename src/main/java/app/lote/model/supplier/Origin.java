package app.lote.model.supplier;

import app.lote.model.origin.MailFilter;
import app.lote.model.origin.ServerLogin;
import app.lote.support.Limits;
import org.jspecify.annotations.Nullable;

/** Where one of a supplier's lists is fetched from. A link may be a key, so it is kept outside the database. */
public sealed interface Origin {
    /** What to show of it: the link's host, or the sender of the mail. */
    String host();

    /** Null for only when asked. */
    @Nullable
    Integer everyHours();

    /** Only a file server has one of its own. */
    default ServerLogin login() {
        return ServerLogin.USUAL;
    }

    /** A restore brings back an earlier origin, but not its link. What was allowed for one host serves no other. */
    default ServerLogin loginAt(String linkHost) {
        return host().equals(linkHost) ? login() : ServerLogin.USUAL;
    }

    record WebLink(String host, @Nullable Integer everyHours) implements Origin {}

    record FileServer(String host, @Nullable Integer everyHours, ServerLogin login) implements Origin {}

    record Mailbox(MailFilter filter, @Nullable Integer everyHours) implements Origin {
        @Override
        public String host() {
            return filter.sender();
        }
    }

    static int requireHours(int hours) {
        Limits.require("every", hours, 1, 8_760);
        return hours;
    }
}
