package app.lote.service.shop;

import app.lote.model.shop.ShopForm;
import app.lote.model.shop.remote.ShopConnection;
import app.lote.remote.shop.ShopApprovals;
import app.lote.remote.shop.ShopConnectors;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import app.lote.text.Texts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A shop that is connected once its owner has approved Lote in a browser. A password that is not saved is revoked. */
public final class BrowserApproval implements AutoCloseable {
    /** Enough to find the password and pass a second factor. */
    public static final Duration TIME_LIMIT = Duration.ofMinutes(10);

    private final ShopSetup setup;
    private final ShopApprovals approvals;
    private final ShopForm form;
    private final ShopConnection connection;
    private final ShopApprovals.Pending pending;
    private volatile boolean cancelled;

    BrowserApproval(ShopSetup setup, ShopApprovals approvals, ShopForm form, Texts texts) {
        setup.requireUsableNames(form);
        this.setup = setup;
        this.approvals = approvals;
        this.form = form;
        connection = ShopConnectors.connection(form.kind(), form.address(), null);
        pending = ShopSetup.asking(form.name(), () -> approvals.ask(connection, texts.get("approval.last-page")));
    }

    /** What the browser is to open. */
    public String address() {
        return pending.address();
    }

    /** Of a page that shows the password to be copied, in a browser on any computer. */
    public String addressForCopying() {
        return pending.addressForCopying();
    }

    /** The one on this computer to which the browser brings the answer. */
    public int port() {
        return pending.port();
    }

    /** Blocks until the shop is saved. Empty if it was cancelled; for any other end it throws a {@link Failure}. */
    public Optional<AddedShop> await(Duration limit) {
        Optional<String> secret = pending.awaitSecret(limit);
        if (secret.isEmpty() && !cancelled) {
            throw Failure.of(Reason.EXPIRED, "approval.timed-out", limit.toMinutes());
        }
        return secret.flatMap(this::connect);
    }

    /** From any thread. */
    public void cancel() {
        cancelled = true;
        pending.stopWaiting();
    }

    @Override
    public void close() {
        pending.close();
    }

    /** The password that came through the browser may stay in its history or its saved tabs, so it is traded for one that never did. */
    private Optional<AddedShop> connect(String approved) {
        List<Message> warnings = new ArrayList<>();
        String secret = revokingOnFailure(approved, () -> {
            Failure.refuseIf(
                    Optional.ofNullable(setup.test(form, approved, Map.of()).whyReadOnly()));
            if (approvals.isAdministrators(connection, approved)) {
                warnings.add(Message.of("approval.administrator"));
            }
            return approvals.copyOf(connection, approved).orElse(approved);
        });
        if (secret.equals(approved)) {
            warnings.add(Message.of("approval.in-history"));
        } else if (approvals.revoke(connection, approved).isPresent()) {
            warnings.add(Message.of("approval.two-left"));
        }
        if (cancelled) {
            Failure.refuseIf(approvals.revoke(connection, secret));
            return Optional.empty();
        }
        AddedShop added = revokingOnFailure(secret, () -> setup.add(form, secret, Map.of()));
        warnings.addAll(added.warnings());
        return Optional.of(new AddedShop(added.shop(), added.facts(), added.secretLasts(), List.copyOf(warnings)));
    }

    private <T> T revokingOnFailure(String secret, Supplier<T> step) {
        try {
            return ShopSetup.asking(form.name(), step);
        } catch (Failure cause) {
            Message outcome = approvals.revoke(connection, secret).orElse(Message.of("approval.revoked"));
            throw Failure.of(cause.reason(), "shop.both", cause.message(), outcome);
        }
    }
}
