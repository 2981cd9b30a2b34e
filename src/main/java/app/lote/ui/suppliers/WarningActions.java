package app.lote.ui.suppliers;

import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.model.supplier.SupplierWarning;
import app.lote.queue.Caller;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;

/** What the window calls a warning about a supplier, and what the user can do about it. */
public record WarningActions(SupplierWarning warning, ScreenContext context) {
    public String title() {
        Supplier supplier = warning.supplier();
        if (warning.subject() instanceof SupplierWarning.Rate rate) {
            return context.text("rate.card", supplier.name(), rate.currency());
        }
        return supplier.lists().size() > 1
                ? context.text("ui.title.link.numbered", supplier.name(), list().number())
                : context.text("ui.title.link", supplier.name());
    }

    /** The first is the safe one. */
    public List<LabelledAction> all() {
        Supplier supplier = warning.supplier();
        Runnable open = () -> context.navigator().showSupplier(supplier.id());
        if (warning.subject() instanceof SupplierWarning.Rate rate) {
            Caller vouching = rate.jumped() ? Caller.WINDOW : null;
            return List.of(
                    new LabelledAction(context.text("rate.action.open"), open),
                    request(
                            rate.jumped() ? "rate.action.accept" : "rate.action.ask",
                            () -> context.lote().rates().refresh(supplier, vouching)));
        }
        return List.of(
                new LabelledAction(context.text("ui.action.mend-link"), open),
                request("ui.action.dismiss", () -> context.lote().links().dismissWarning(supplier, list())));
    }

    private SupplierList list() {
        return ((SupplierWarning.StaleList) warning.subject()).list();
    }

    private LabelledAction request(String code, Runnable work) {
        return new LabelledAction(context.text(code), () -> context.request(work));
    }
}
