package app.lote.ui.suppliers;

import app.lote.model.supplier.Supplier;
import app.lote.queue.Caller;
import app.lote.ui.kit.controls.LabelledAction;
import app.lote.ui.kit.controls.Notice;
import app.lote.ui.kit.navigation.Place;
import app.lote.ui.kit.navigation.ScreenContext;
import app.lote.ui.kit.navigation.WaitingFile;
import java.util.List;

/** What the user can ask of a supplier, from any screen. */
public record SupplierCommands(ScreenContext context) {
    /** Asks for a list, and leads from its preview to a new supplier. */
    public void addFromList() {
        importList("");
    }

    public void getList(Supplier supplier) {
        context.navigator().go(Place.Screen.ACTIVITY);
        context.request(() -> context.lote().links().refresh(supplier, Caller.WINDOW));
    }

    /** The name is empty for a new supplier. */
    void importList(String supplier) {
        context.desktop()
                .chooseFile(context.text("supplierui.choose-list"))
                .ifPresent(file -> context.navigator().preview(List.of(new WaitingFile(file, null, null, supplier))));
    }

    /** Always as a dry run, whose report has the button that applies it. */
    void reprice(Supplier supplier) {
        context.request(
                () -> context.lote().suppliers().reprice(supplier.name(), true, Caller.WINDOW),
                job -> context.navigator().showReport(job.id()));
    }

    void afterSaving(Supplier before, Supplier saved) {
        if (needsRepricing(before, saved)) {
            context.ask(context.text("supplierui.reprice.heading", saved.name()))
                    .saying(context.text("supplierui.reprice.text"))
                    .orElse(context.text("supplierui.reprice.later"))
                    .suggest(context.text("preview.dry-run"), () -> reprice(saved))
                    .show();
        } else {
            context.tell(Notice.success(context.text("supplierui.saved", saved.name()), "", null));
        }
    }

    /** A list works out only the products whose offers it changes, so new rules have yet to reach the others. */
    public void afterSavingWithList(Supplier before, Supplier saved) {
        if (needsRepricing(before, saved)) {
            context.tell(Notice.warning(
                    context.text("supplierui.reprice.heading", saved.name()),
                    context.text("supplierui.reprice.rest"),
                    new LabelledAction(context.text("supplierui.reprice"), () -> reprice(saved))));
        }
    }

    void askToRemove(Supplier supplier, Runnable removed) {
        context.ask(context.text("supplierui.remove.heading", supplier.name()))
                .saying(context.text("supplierui.remove.text"))
                .orElse(context.text("ui.cancel"))
                .offerDrastic(
                        context.text("supplierui.remove.confirm"),
                        () -> context.request(() -> context.lote().suppliers().remove(supplier.name()), removed))
                .show();
    }

    private static boolean needsRepricing(Supplier before, Supplier saved) {
        return before.id() != 0
                && (!saved.rules().formula().equals(before.rules().formula())
                        || saved.rules().stock() != before.rules().stock());
    }
}
