package app.lote.remote.shop;

import app.lote.model.shop.remote.ShopConnection;
import app.lote.remote.connector.ShopOutage;
import app.lote.remote.http.RedirectListener;
import app.lote.remote.shop.woocommerce.ApplicationPassword;
import app.lote.remote.shop.woocommerce.AuthorizationPage;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;

/** The secrets that a shop gives once its owner approves in a browser, and that Lote can take back. Calls block. */
public final class ShopApprovals {
    private final Clock clock;

    public ShopApprovals(Clock clock) {
        this.clock = clock;
    }

    /** An approval that is asked for. It listens until it is closed. */
    public static final class Pending implements AutoCloseable {
        private final AuthorizationPage page;
        private final RedirectListener listener;

        private Pending(AuthorizationPage page, RedirectListener listener) {
            this.page = page;
            this.listener = listener;
        }

        public String address() {
            return page.addressReturningTo(listener.address());
        }

        /** Of a page that shows the secret, and sends it nowhere. */
        public String addressForCopying() {
            return page.address();
        }

        public int port() {
            return listener.address().port();
        }

        /** Empty once that time has passed, or after {@link #stopWaiting}. It fails for a refusal. */
        public Optional<String> awaitSecret(Duration limit) {
            return listener.await(limit).map(page::secretIn);
        }

        public void stopWaiting() {
            listener.stopWaiting();
        }

        @Override
        public void close() {
            listener.close();
        }
    }

    /** It fails as a connector's call does. {@code lastWords} are what the browser shows in the end. */
    public Pending ask(ShopConnection shop, String lastWords) {
        return new Pending(AuthorizationPage.of(shop.address(), clock), new RedirectListener(lastWords));
    }

    /** A second secret with the same rights; empty if the shop makes none. */
    public Optional<String> copyOf(ShopConnection shop, String secret) {
        return passwordOf(shop, secret).makeAnother();
    }

    /** Whether it can do far more than Lote needs. */
    public boolean isAdministrators(ShopConnection shop, String secret) {
        return passwordOf(shop, secret).isAdministrators();
    }

    /** Does nothing for a key, which only its owner can revoke. Returns why it failed, and what to do instead. */
    public Optional<Message> revoke(ShopConnection shop, String secret) {
        try {
            if (shop.kind().takesApproval() && ApplicationPassword.isOne(secret)) {
                passwordOf(shop, secret).revoke();
            }
            return Optional.empty();
        } catch (Failure refused) {
            boolean turnedAway = refused.reason() == Reason.UNAUTHORIZED;
            return notRevoked(shop, turnedAway ? Message.of("approval.turned-away") : refused.message());
        } catch (ShopOutage outage) {
            return notRevoked(shop, Message.of("shop.unavailable", shop.address(), outage.message()));
        }
    }

    private static Optional<Message> notRevoked(ShopConnection shop, Message why) {
        return Optional.of(Message.of("approval.not-revoked", shop.address(), why, Message.of("approval.by-hand")));
    }

    private ApplicationPassword passwordOf(ShopConnection shop, String secret) {
        return new ApplicationPassword(shop.address(), secret, clock);
    }
}
