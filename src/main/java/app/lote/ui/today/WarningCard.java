package app.lote.ui.today;

import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierList;
import app.lote.model.supplier.SupplierWarning;
import app.lote.queue.Caller;
import app.lote.text.Message;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.navigation.ScreenContext;
import java.util.List;

/** A card about a supplier's list that has stopped changing, or an exchange rate that has stopped following its bank. */
record WarningCard(SupplierWarning warning) implements NoteCard {
    @Override
    public Message status() {
        return warning.message();
    }

    @Override
    public String title(ScreenContext context) {
        Supplier supplier = warning.supplier();
        if (warning.subject() instanceof SupplierWarning.Rate rate) {
            return context.text("rate.card", supplier.name(), rate.currency());
        }
        return LinkCard.titleOf(supplier, list(), context);
    }

    /** The first is the safe one. */
    @Override
    public List<LabelledAction> actions(ScreenContext context) {
        Supplier supplier = warning.supplier();
        Runnable open = () -> context.navigator().showSupplier(supplier.id());
        if (warning.subject() instanceof SupplierWarning.Rate rate) {
            Caller vouching = rate.jumped() ? Caller.WINDOW : null;
            return List.of(
                    new LabelledAction(context.text("rate.action.open"), open),
                    request(
                            context,
                            rate.jumped() ? "rate.action.accept" : "rate.action.ask",
                            () -> context.lote().rates().refresh(supplier, vouching)));
        }
        return List.of(
                new LabelledAction(context.text("ui.action.mend-link"), open),
                request(
                        context,
                        "ui.action.dismiss",
                        () -> context.lote().lists().warnings().dismiss(supplier, list())));
    }

    private SupplierList list() {
        return ((SupplierWarning.OfList) warning.subject()).list();
    }

    private static LabelledAction request(ScreenContext context, String code, Runnable work) {
        return new LabelledAction(context.text(code), () -> context.request(work));
    }
}
