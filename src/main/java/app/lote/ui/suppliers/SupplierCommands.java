package app.lote.ui.suppliers;

import app.lote.model.supplier.Supplier;
import app.lote.queue.Caller;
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

    void askToRemove(Supplier supplier, Runnable removed) {
        context.ask(context.text("supplierui.remove.heading", supplier.name()))
                .saying(context.text("supplierui.remove.text"))
                .orElse(context.text("ui.cancel"))
                .offerDrastic(
                        context.text("supplierui.remove.confirm"),
                        () -> context.request(
                                () -> context.lote().suppliers().editor().remove(supplier, Caller.WINDOW),
                                job -> removed.run()))
                .show();
    }
}
