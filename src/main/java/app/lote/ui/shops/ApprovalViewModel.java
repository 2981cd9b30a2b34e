package app.lote.ui.shops;

import app.lote.model.shop.ShopForm;
import app.lote.service.shop.AddedShop;
import app.lote.service.shop.BrowserApproval;
import app.lote.ui.kit.async.AsyncAction;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Opens a shop's page in the browser, and waits there for the owner to approve Lote. */
final class ApprovalViewModel {
    private final ScreenContext context;
    private final AsyncAction asking;
    private final ObjectProperty<BrowserApproval> pending = new SimpleObjectProperty<>();
    private boolean cancelled;

    ApprovalViewModel(ScreenContext context, AsyncAction asking) {
        this.context = context;
        this.asking = asking;
        asking.busy().subscribe(any -> pending.set(null));
    }

    ObservableValue<Boolean> isWaiting() {
        return pending.isNotNull();
    }

    void start(Supplier<ShopForm> form, Consumer<AddedShop> whenAdded, Runnable whenCancelled) {
        cancelled = false;
        asking.submit(form, typed -> context.lote().shops().askApproval(typed, context.texts()), approval -> {
            asking.latest(
                    () -> {
                        try (approval) {
                            return approval.await(BrowserApproval.TIME_LIMIT);
                        }
                    },
                    added -> added.ifPresentOrElse(whenAdded, whenCancelled));
            pending.set(approval);
            if (cancelled) {
                approval.cancel();
            } else {
                openPage();
            }
        });
    }

    void openPage() {
        context.desktop().browse(pending.get().address());
    }

    void copyAddress() {
        context.desktop().copy(pending.get().address());
    }

    /** Also while the shop is still being asked for its page. */
    void cancel() {
        cancelled = true;
        if (pending.get() != null) {
            pending.get().cancel();
        }
    }
}
